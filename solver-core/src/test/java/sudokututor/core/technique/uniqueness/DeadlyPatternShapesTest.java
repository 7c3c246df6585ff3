package sudokututor.core.technique.uniqueness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Geometry;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.Fixture;

/** The checker knows no shapes, so it is an independent witness for which cells make a trap. */
class DeadlyPatternShapesTest {
  private static final Board EMPTY = Board.empty(Geometry.NINE);

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({"unique-rectangle, 12", "unique-loop, 12", "extended-rectangle, 123"})
  void aShapeIsFoundJustWhenItsFillingHasATwin(String id, String digits) {
    int traps = 0;
    for (int round = 0; round < 300; round++) {
      CellSet cells = shape(id);
      Cell exit = cells.toList().get(random.nextInt(cells.size()));
      DigitSet others = Geometry.NINE.digits().minus(DigitSet.named(digits));
      Board board = EMPTY.apply(EMPTY.eliminations(cells.without(exit), others));
      Conclusion escape = new Elimination(exit, 1);
      // Some shapes cannot be filled at all, which is no matter of uniqueness.
      if (!ProofChecker.proves(board, Proof.ofCells(cells), escape)) {
        boolean isTrap = ProofChecker.proves(board, new Proof(List.of(), cells), escape);
        List<String> found = new Fixture(Catalogue.get(id), board).finds();

        assertThat(found.toString().contains(escape.toString())).as("%s", cells).isEqualTo(isTrap);
        traps += isTrap ? 1 : 0;
      }
    }
    assertThat(traps).isBetween(10, 250);
  }

  private CellSet shape(String id) {
    int[] rows = random.ints(1, random.nextBoolean() ? 4 : 10).distinct().limit(3).toArray();
    int[] columns = random.ints(1, 10).distinct().limit(3).toArray();
    String offsets =
        switch (id) {
          case "unique-rectangle" -> "00 01 10 11";
          case "unique-loop" -> "00 01 11 12 22 20";
          default -> "00 01 02 10 11 12";
        };
    boolean turned = random.nextBoolean();
    CellSet cells = CellSet.EMPTY;
    for (String offset : offsets.split(" ")) {
      int row = rows[offset.charAt(0) - '0'];
      int column = columns[offset.charAt(1) - '0'];
      cells = cells.with(turned ? Cell.at(column, row) : Cell.at(row, column));
    }
    return cells;
  }
}
