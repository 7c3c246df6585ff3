package sudokututor.tui.worksheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Statements;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Contradiction;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.bank.BankedPosition;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.language.Language;
import sudokututor.tui.picture.MarkedBoard;

class AnswersTest {
  private static final Wording WORDS = Language.of("en").orElseThrow().wording();
  private static final Board EMPTY = Board.empty(Geometry.ofSize(9).orElseThrow());
  private static final DrillBank BANK = DrillBank.shipped();

  private static Beat saying(String text, Mark... marks) {
    return Beat.remark(Message.of("worksheet.title.technique").text("technique", text), marks);
  }

  private static Beat opening(Beat beat) {
    return new Beat(beat.stage(), beat.message(), beat.marks(), Beat.Opening.SUPPOSITION);
  }

  private static Mark on(Role role, String cell, int digit) {
    return Mark.of(role, new Candidate(Cell.named(cell), digit));
  }

  private static List<Panel> panels(List<Beat> beats) {
    return Panel.of(new Passage(Optional.empty(), EMPTY, true, beats, List.of()), WORDS);
  }

  @Test
  void aLongArgumentIsSpreadOverPanelsAndLosesNothing() {
    List<String> said = new ArrayList<>();
    IntStream.range(0, 60).forEach(link -> said.add("Link " + link + "."));
    said.add("And so on, and so forth. ".repeat(200).strip());

    List<Panel> panels = panels(said.stream().map(AnswersTest::saying).toList());

    assertThat(String.join(" ", panels.stream().flatMap(p -> p.paragraphs().stream()).toList()))
        .isEqualTo(String.join(" ", said));
    assertThat(panels)
        .allSatisfy(
            panel -> {
              assertThat(panel.paragraphs()).hasSizeLessThanOrEqualTo(Panel.MOST_LINES);
              assertThat(String.join("", panel.paragraphs())).hasSizeLessThan(1400);
            });
  }

  @Test
  void casesThatDisagreeGetABoardEach() {
    List<Panel> panels =
        panels(
            List.of(
                opening(saying("One", on(Role.SUPPOSED, "r1c1", 1))),
                saying("Then", on(Role.DENIED, "r1c2", 1)),
                opening(saying("Two", on(Role.SUPPOSED, "r1c1", 2))),
                saying("So", on(Role.REMOVE, "r5c5", 3))));

    assertThat(panels)
        .extracting(Panel::paragraphs)
        .containsExactly(List.of("One", "Then"), List.of("Two", "So"));
    assertThat(panels.get(1).board().orElseThrow().picture().roles())
        .containsExactly(Role.SUPPOSED, Role.REMOVE);
  }

  @ParameterizedTest
  @EnumSource(Role.class)
  void theLegendNamesExactlyWhatIsDrawn(Role role) {
    String legend =
        new Figures(WORDS)
            .legend(MarkedBoard.of(EMPTY, EMPTY.emptyCells(), List.of(on(role, "r2c3", 4))));

    assertThat(legend).containsOnlyOnce("<li>").contains(WORDS.say("legend." + role.id()));
  }

  @Test
  void everyResultOfTheTechniqueIsInTheAnswer() {
    Technique pointing = Catalogue.get("pointing");
    int withAlternatives = 0;
    for (BankedPosition banked : BANK.positions(pointing.id())) {
      Passage answer = PatternAnswer.of(pointing, banked.board());
      String text =
          new Explanation(answer.beats()).text(WORDS)
              + answer.alternatives().stream().map(WORDS::say).toList();
      withAlternatives += answer.alternatives().isEmpty() ? 0 : 1;

      assertThat(pointing.findAll(new Analysis(banked.board())))
          .allSatisfy(
              step -> assertThat(text).contains(WORDS.say(Statements.clause(step.conclusions()))));
    }
    assertThat(withAlternatives).isPositive();
  }

  @Test
  void aSearchShowsTheDeadEndAndThenTheSolution() {
    assertThat(BANK.positions(TechniqueId.SEARCH))
        .isNotEmpty()
        .allSatisfy(
            banked -> {
              List<Passage> answer = SearchAnswer.of(banked.board());

              assertThat(answer).hasSize(2);
              assertThat(Contradiction.firstIn(answer.get(0).board())).isPresent();
              assertThat(answer.get(1).board())
                  .hasToString(Solutions.of(banked.board()).unique().orElseThrow().toString());
            });
  }

  @Test
  void aShuffledBoardIsKnownForTheSameExercise() {
    List<BankedPosition> positions = BANK.positions(new TechniqueId("x-wing"));
    Board board = positions.get(0).board().puzzle();
    Board shuffled = Symmetry.random(board.geometry(), new Random(1)).map(board);

    assertThat(fingerprint(board))
        .isEqualTo(fingerprint(shuffled))
        .isNotEqualTo(fingerprint(positions.get(1).board().puzzle()));
  }

  private static String fingerprint(Board board) {
    return new Exercise(board, true, List.of(), List.of(), 0, Optional.empty()).fingerprint();
  }
}
