package sudokututor.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokututor.core.format.Samples.BOARD;
import static sudokututor.core.format.Samples.DOTS;
import static sudokututor.core.format.Samples.SOLUTION;
import static sudokututor.core.format.Samples.ZEROS;
import static sudokututor.core.format.Samples.framed;
import static sudokututor.core.format.Samples.only;
import static sudokututor.core.format.Samples.read;
import static sudokututor.core.format.Samples.rows;
import static sudokututor.core.format.Samples.sheet;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;

class PuzzleFormsTest {
  static Stream<String> lines() {
    return Stream.of(
        ZEROS,
        DOTS,
        ZEROS.replace('0', '*'),
        ZEROS.replace('0', '_'),
        ZEROS.replace('0', '-'),
        ZEROS.replace('0', 'X'),
        DOTS + " # rated 4.5 on 2024-01-01",
        "0001 " + ZEROS + "  7.2",
        "#12 " + ZEROS,
        "2024010112304400 " + ZEROS,
        ZEROS + ":1:" + SOLUTION,
        "# " + SOLUTION + "\n" + ZEROS,
        String.join(" ", Samples.rowsOf(ZEROS)),
        String.join("/", Samples.rowsOf(DOTS)),
        String.join(",", ZEROS.split("")),
        "quizzes,solutions\n" + ZEROS + "," + SOLUTION,
        "id,puzzle,solution,clues,difficulty\n1," + DOTS + "," + SOLUTION + ",30,2.2,",
        "solution;puzzle\n\"" + SOLUTION + "\";\"" + ZEROS + "\"\n;\n",
        "puzzle,halfway\n" + ZEROS + ",534" + ZEROS.substring(3),
        SOLUTION + "," + ZEROS,
        "https://example.org/solver.htm?bd=" + ZEROS,
        "<https://example.org/2024/?s=" + ZEROS + "&d=3>",
        ":0000:x:" + DOTS + "::::",
        "<?xml version=\"1.0\"?>\n<opensudoku>\n<created>2009-09-16</created>\n<!--\n<game data=\""
            + SOLUTION
            + "\"/> -->\n<game\n  data='"
            + ZEROS
            + "' />\n</opensudoku>");
  }

  static Stream<String> grids() {
    return Stream.of(
        rows(ZEROS),
        rows(DOTS, row -> String.join(" ", row.split(""))),
        rows(DOTS, row -> String.join("\u00a0", row.split(""))),
        rows(ZEROS, row -> row + "\n"),
        rows(ZEROS, row -> "\t\t\t" + row),
        rows(ZEROS, row -> row + "  # checked 2 times"),
        rows(ZEROS, row -> "[" + String.join(", ", row.split("")) + "],"),
        rows(DOTS, row -> "| " + String.join(" | ", row.replace('.', ' ').split("")) + " |"),
        rows(DOTS).replace("...", "…"),
        "Grid 01\n" + rows(ZEROS),
        "2024-01-01\n" + rows(ZEROS) + "4.5",
        "20240101\n" + rows(ZEROS),
        "1-08-2006\n" + rows(ZEROS),
        "123456\n" + rows(ZEROS),
        "No. 12345678\n" + rows(ZEROS),
        "481516234\n\n" + rows(ZEROS),
        "1 2 3 4 5 6 7 8 9\n" + rows(ZEROS),
        "```text\n" + rows(ZEROS) + "```",
        framed(ZEROS, " ", ""),
        framed(DOTS, "|", "-----------"),
        framed(DOTS, "!", "---!---!---"),
        framed(DOTS, " | ", "------+-------+------"),
        framed(DOTS, "│", "───┼───┼───"),
        framed(ZEROS.replace('0', '-'), "|", "---+---+---"),
        framed(ZEROS.replace('0', '-'), "|", "---|---|---"),
        "*-----------*\n" + framed(ZEROS.replace('0', '*'), "|", "|---+---+---|") + "*-----------*",
        ".---.---.---.\n" + framed(DOTS, "|", ":---+---+---:") + "'---'---'---'",
        "#AName\n#B03-08-2006\n#123456789\n" + rows(DOTS),
        "[Puzzle]\n" + rows(DOTS),
        sheet(ZEROS, "\t"),
        sheet(ZEROS, ";"),
        sheet(ZEROS, ",").replace("\n", ",\n"),
        sheet(ZEROS, ",").replaceAll("\\d", "$0.0"),
        "Monday,,,,,,,,\n,,,,,,,,\n" + sheet(ZEROS, ",") + ",,,,,,,,\n",
        sheet(ZEROS, ",").replace(",9,8", "Copied on Monday,,,,,,,,\n,,,,,,,,\n,9,8"),
        "Version,1,,,,,,,\n" + sheet(ZEROS, ","),
        Samples.marks(BOARD),
        Samples.marks(BOARD).replace("124 ", "*124 ").replace("\n1", "\n#1"),
        Samples.marks(BOARD).replace('\n', ' '),
        Samples.sukaku(BOARD),
        Samples.sukaku(BOARD).replace('.', '0').replaceAll(".{81}", "$0\n"));
  }

  @ParameterizedTest
  @MethodSource({"lines", "grids"})
  void everyFormGivesTheSameBoardHoweverItIsSaved(String form) {
    assertThat(only(form).board()).isEqualTo(BOARD);
    assertThat(only("\ufeffSunday 12 May, no. 3\r\n\r\n" + form.replace("\n", "\r\n")).board())
        .isEqualTo(BOARD);
    assertThat(only(form.replace('\n', '\r')).board()).isEqualTo(BOARD);
    assertThat(only("> " + form.replace("\n", "\n> ")).board()).isEqualTo(BOARD);
    assertThat(read(form + "\n\n" + form)).containsExactly(DOTS, DOTS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.3...2.3....1.4", "1..4.6......2.1.....4..3......6.5..1"})
  void smallBoardsReadInEveryShape(String cells) {
    assertThat(read(cells + " easy\n7," + cells + "\n" + rows(cells) + "\n" + sheet(cells, "\t")))
        .containsExactly(cells, cells, cells, cells);
  }

  @Test
  void anEmptyRowIsNotMistakenForABorder() {
    String cells = ".".repeat(9) + DOTS.substring(9, 36) + ".".repeat(9) + DOTS.substring(45);
    assertThat(read(rows(cells.replace('.', '-')))).containsExactly(cells);
    assertThat(read(framed(cells.replace('.', '-'), "|", "---+---+---"))).containsExactly(cells);
    assertThat(read(rows(cells.replace('.', '*')))).containsExactly(cells);
    assertThat(read(sheet(cells, "\t"))).containsExactly(cells);
    assertThat(read(sheet(cells, ","))).containsExactly(cells);
  }

  @Test
  void aFirstRowInOrderIsNotMistakenForColumnNumbers() {
    String cells = "123456789" + DOTS.substring(9);
    assertThat(read(rows(cells) + rows(cells))).containsExactly(cells, cells);
  }

  @Test
  void gridsFollowEachOtherWithOrWithoutNumbers() {
    assertThat(read(rows(ZEROS).repeat(100))).hasSize(100).containsOnly(DOTS);
    assertThat(read(("17\n" + rows(ZEROS)).repeat(100))).hasSize(100).containsOnly(DOTS);
  }

  @Test
  void placedDigitsStayApartFromGivens() {
    Board position = BOARD.apply(Conclusion.named("r1c3=4"));
    String state = "534" + DOTS.substring(3);
    assertThat(only("[Puzzle]\n" + rows(DOTS) + "[State]\n" + rows(state)).board())
        .isEqualTo(position);
    assertThat(only(Samples.marks(position).replaceFirst("4", "u4")).board()).isEqualTo(position);
    assertThat(only(":0000:x:53+4" + DOTS.substring(3) + ":214:::").board())
        .isEqualTo(position.apply(Conclusion.named("r1c4<>2")));
  }

  @Test
  void labelsAreKeptAndMadeSafe() {
    assertThat(only("Grid 01\n" + rows(ZEROS)).label()).contains("Grid 01");
    assertThat(only(ZEROS + " # a\u001b[2J\u009b\u202eb").label()).contains("a?[2J?b");
  }
}
