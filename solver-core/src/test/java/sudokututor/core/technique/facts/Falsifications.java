package sudokututor.core.technique.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudokututor.core.deduce.Citation;
import sudokututor.core.explain.Argument;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;

/** Copies of a true sentence with one thing changed. A claim that can fail rejects one of them. */
final class Falsifications {
  private Falsifications() {}

  static Stream<SentenceOnBoard> of(SentenceOnBoard said) {
    Stream<SentenceOnBoard> reworded = reworded(said).map(said::saying);
    Stream<SentenceOnBoard> outOfTheBlue =
        Stream.of(said.occasion())
            .flatMap(occasion -> Stream.concat(Stream.of(occasion), others(occasion)))
            .map(
                it ->
                    new SentenceOnBoard(
                        said.message(), it, said.beat(), said.text(), new Reader()));
    return Stream.concat(reworded, outOfTheBlue);
  }

  /** With each gap in turn filled with every other cell, digit or house, or another number. */
  private static Stream<Message> reworded(SentenceOnBoard said) {
    Message message = said.message();
    Geometry geometry = said.geometry();
    List<Message> copies = new ArrayList<>();
    message
        .arguments()
        .forEach(
            (gap, value) -> {
              if (value instanceof Argument.Count count) {
                copies.add(message.count(gap, count.value() + 1));
                copies.add(message.count(gap, 0));
              } else if (value instanceof Argument.Houses) {
                geometry.houses().forEach(house -> copies.add(message.with(gap, house)));
              } else if (value instanceof Argument.Phrases) {
                copies.add(message.with(gap, Message.of("narration.refuted")));
              } else if (said.items(gap).stream().anyMatch(item -> item.matches("r.c."))) {
                geometry.cells().forEach(cell -> copies.add(message.with(gap, cell)));
              } else {
                geometry.digits().forEach(digit -> copies.add(message.digit(gap, digit)));
              }
            });
    return copies.stream();
  }

  /** The empty board, every open cell, no cell, and a right answer. */
  private static Stream<Occasion> others(Occasion occasion) {
    Board board = occasion.board();
    Stream<Occasion> wild =
        Stream.of(
            occasion.on(Board.empty(board.geometry())),
            occasion.citing(Citation.of(board.emptyCells()), occasion.about()),
            occasion.citing(Citation.of(CellSet.EMPTY), List.of()));
    return Stream.concat(
        wild,
        occasion.instances().get().stream()
            .map(step -> occasion.citing(step.citation(), step.conclusions())));
  }
}
