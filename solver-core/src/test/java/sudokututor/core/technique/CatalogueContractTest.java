package sudokututor.core.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Stage;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.search.Solutions;

/** What every technique must do, on boards of every size. {@code -Dtechnique=ID} tries one. */
class CatalogueContractTest {
  private static final Map<TechniqueId, List<SamplePositions.Hit>> HITS = new HashMap<>();

  static List<TechniqueId> techniques() {
    return SamplePositions.techniques();
  }

  private static List<Deduction> find(TechniqueId id, Board board) {
    return Catalogue.get(id.value()).findAll(new Analysis(board));
  }

  private static Recognition recognise(TechniqueId id, Board board, Citation cited) {
    return Catalogue.get(id.value()).recognise(new Analysis(board), cited);
  }

  private static void forEachHit(TechniqueId id, BiConsumer<Board, Deduction> check) {
    HITS.computeIfAbsent(id, SamplePositions::hits)
        .forEach(hit -> check.accept(hit.board(), hit.step()));
  }

  @Test
  void theFullLadderRisesByScoreAndStartsWithTheSingles() {
    assertThat(Catalogue.full().ids()).map(Catalogue::scoreOf).isSorted();
    assertThat(Catalogue.full().ids())
        .map(TechniqueId::value)
        .containsSubsequence("skyscraper", "jellyfish");
    assertThat(Catalogue.everyday().ids()).endsWith(new TechniqueId("hidden-quad"));
    assertThat(Catalogue.full().ids())
        .doesNotHaveDuplicates()
        .map(TechniqueId::value)
        .startsWith("full-house", "naked-single", "hidden-single");
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void conclusionsAreNewProvedAndTrue(TechniqueId id) {
    forEachHit(
        id,
        (board, hit) -> {
          assertThat(hit.technique()).isEqualTo(id);
          assertThat(hit.conclusions()).isNotEmpty().noneMatch(board::shows);
          assertSound(board, hit);
        });
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void aProofDoesNotProveATamperedConclusion(TechniqueId id) {
    forEachHit(
        id,
        (board, hit) -> {
          Conclusion tampered = hit.conclusions().get(0).opposite();
          assertThat(ProofChecker.proves(board, hit.proof(), tampered)).isFalse();
        });
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void aSymmetryChangesNothingButNames(TechniqueId id) {
    Random random = new Random(11);
    Technique technique = Catalogue.get(id.value());
    for (Board board : SamplePositions.positions(id)) {
      Symmetry symmetry = Symmetry.random(board.geometry(), random);
      if (Catalogue.isExhaustive(id)) {
        assertThat(conclusions(find(id, symmetry.map(board))).collect(Collectors.toSet()))
            .isEqualTo(conclusions(find(id, board)).map(symmetry::map).collect(Collectors.toSet()));
      } else {
        assertThat(technique.findFirst(new Analysis(symmetry.map(board))).isPresent())
            .as(PositionLine.write(board))
            .isEqualTo(technique.findFirst(new Analysis(board)).isPresent());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void aCitationIsRecognisedAgainUnderAnySymmetry(TechniqueId id) {
    Random random = new Random(13);
    forEachHit(
        id,
        (board, hit) -> {
          Symmetry symmetry = Symmetry.random(board.geometry(), random);
          Citation cited = hit.citation().under(symmetry, board.geometry());
          List<Conclusion> aims = conclusions(List.of(hit)).map(symmetry::map).toList();
          assertThat(
                  Catalogue.get(id.value())
                      .recognise(new Analysis(symmetry.map(board)), cited, aims))
              .as("%s %s", PositionLine.write(board), hit.citation())
              .isInstanceOfSatisfying(
                  Recognition.Match.class,
                  match -> {
                    assertThat(match.deduction().conclusions()).containsAll(aims);
                    assertSound(symmetry.map(board), match.deduction());
                  });
        });
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void aRightPickIsNeverCalledFlawedOnTheWay(TechniqueId id) {
    forEachHit(
        id,
        (board, hit) -> {
          CellSet picked = CellSet.EMPTY;
          for (Cell cell : hit.citation().cells()) {
            picked = picked.with(cell);
            DigitSet digits = hit.citation().digits().and(board.candidates(picked));
            assertThat(recognise(id, board, Citation.of(picked)))
                .as("%s %s", PositionLine.write(board), picked)
                .isNotInstanceOf(Recognition.Flawed.class);
            assertThat(recognise(id, board, Citation.of(picked, digits)))
                .as("%s %s %s", PositionLine.write(board), picked, digits)
                .isNotInstanceOf(Recognition.Flawed.class);
          }
        });
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void hintsClimbFromTheTechniqueToTheResult(TechniqueId id) {
    forEachHit(
        id,
        (board, hit) ->
            assertThat(hit.explain().beats()).map(Beat::stage).isSorted().contains(Stage.values()));
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void aRandomCitationNeverMatchesFalsely(TechniqueId id) {
    Random random = new Random(17);
    for (Board board : SamplePositions.positions(id)) {
      for (int attempt = 0; attempt < 25; attempt++) {
        Citation cited = randomCitation(board, random);
        if (recognise(id, board, cited) instanceof Recognition.Match match) {
          assertSound(board, match.deduction());
          assertThat(match.deduction().citation().cells().containsAll(cited.cells())).isTrue();
        }
      }
    }
  }

  private static Citation randomCitation(Board board, Random random) {
    Geometry geometry = board.geometry();
    List<House> houses = new ArrayList<>(geometry.houses());
    Collections.shuffle(houses, random);
    CellSet area = random.nextInt(4) == 0 ? geometry.cells() : houses.get(0).cells();
    List<Cell> cells =
        new ArrayList<>((random.nextInt(8) == 0 ? area : area.and(board.emptyCells())).toList());
    Collections.shuffle(cells, random);
    return new Citation(
        CellSet.of(cells.subList(0, Math.min(cells.size(), random.nextInt(5)))),
        DigitSet.of(random.ints(random.nextInt(4), 1, geometry.size() + 1).toArray()),
        houses.subList(0, random.nextBoolean() ? 0 : random.nextInt(4)));
  }

  private static void assertSound(Board board, Deduction deduction) {
    Board solution = Solutions.of(board).unique().orElseThrow();
    assertThat(deduction.conclusions())
        .allMatch(solution::shows)
        .allMatch(conclusion -> ProofChecker.proves(board, deduction.proof(), conclusion));
  }

  private static Stream<Conclusion> conclusions(List<Deduction> deductions) {
    return deductions.stream().flatMap(deduction -> deduction.conclusions().stream());
  }
}
