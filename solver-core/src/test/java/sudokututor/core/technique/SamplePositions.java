package sudokututor.core.technique;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.format.PositionLine;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;

/** Positions on which to try each technique: generated ones, and the first drills of its bank. */
public final class SamplePositions {
  private static final Path BANK =
      Path.of("../lessons/src/main/resources/sudokututor/lessons/bank");
  private static final int DRILLS = 3;

  private SamplePositions() {}

  /** Made on first use, as some tests need only the drills. */
  private static final class Generated {
    static final List<Board> ON_THE_WAY = onTheWay();
    static final List<Board> STUCK = stuck();
  }

  /** An instance, and the position that has it. */
  public record Hit(Board board, Deduction step) {}

  /** The catalogue, or only those named by {@code -Dtechnique=ID,ID}. */
  public static List<TechniqueId> techniques() {
    String named = System.getProperty("technique", "");
    return named.isEmpty()
        ? Catalogue.full().ids()
        : Stream.of(named.split(",")).map(id -> Catalogue.get(id).id()).toList();
  }

  /** Boards of every size. */
  public static List<Board> positions(TechniqueId id) {
    if (Catalogue.everyday().ids().contains(id)) {
      return Generated.ON_THE_WAY;
    }
    Stream<Board> small =
        Stream.of(Geometry.values())
            .filter(geometry -> geometry != Geometry.NINE)
            .flatMap(
                size -> Generated.ON_THE_WAY.stream().filter(it -> it.geometry() == size).limit(2));
    Stream<Board> stuck =
        Generated.STUCK.stream().limit(Catalogue.isExhaustive(id) ? Generated.STUCK.size() : 2);
    return Stream.of(drills(id, DRILLS).stream(), stuck, small).flatMap(boards -> boards).toList();
  }

  /** A few instances from each position. The test is skipped if there is no bank to draw on. */
  public static List<Hit> hits(TechniqueId id) {
    Technique technique = Catalogue.get(id.value());
    boolean advanced = !Catalogue.everyday().ids().contains(id);
    List<Hit> hits = new ArrayList<>();
    for (Board board : positions(id)) {
      Analysis position = new Analysis(board);
      Stream<Deduction> found =
          Catalogue.isCostly(id)
              ? technique.findFirst(position).stream()
              : technique.findAll(position).stream().limit(advanced ? 2 : 4);
      found.forEach(step -> hits.add(new Hit(board, step)));
    }
    assumeTrue(
        !hits.isEmpty() || !drills(id, DRILLS).isEmpty(), id + " has no drills to try it on");
    assertThat(hits).as("instances of %s", id).isNotEmpty();
    return hits;
  }

  /** The first drills of its bank. */
  public static List<Board> drills(TechniqueId id, int most) {
    Path file = BANK.resolve(id + ".txt");
    try {
      return Files.notExists(file)
          ? List.of()
          : Files.readAllLines(file).stream()
              .filter(line -> line.startsWith(":") && !line.contains("\t"))
              .limit(most)
              .map(PositionLine::parse)
              .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every fifth position on the way through a few generated puzzles. */
  private static List<Board> onTheWay() {
    Random random = new Random(7);
    List<Board> positions = new ArrayList<>();
    for (Geometry geometry : Geometry.values()) {
      for (int puzzle = 0; puzzle < 6; puzzle++) {
        List<Board> path =
            Catalogue.everyday().climb(Generator.minimalPuzzle(geometry, random)).boards();
        for (int at = 0; at < path.size(); at += 5) {
          positions.add(path.get(at));
        }
      }
    }
    return positions;
  }

  private static List<Board> stuck() {
    Random random = new Random(8);
    return Stream.generate(() -> Generator.minimalPuzzle(Geometry.NINE, random))
        .map(puzzle -> Catalogue.everyday().climb(puzzle).end())
        .filter(end -> !end.isFull())
        .limit(20)
        .toList();
  }
}
