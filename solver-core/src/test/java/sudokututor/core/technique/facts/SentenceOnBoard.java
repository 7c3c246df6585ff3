package sudokututor.core.technique.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.explain.Argument;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;

/**
 * A sentence about a citation on a board, read back gap by gap so that it can be checked.
 *
 * @param beat the beat that it is part of
 * @param text all the beats that are said on this occasion
 * @param reader what the sentences before it have supposed or shown
 */
record SentenceOnBoard(
    Message message, Occasion occasion, Beat beat, List<Beat> text, Reader reader) {
  String key() {
    return message.key();
  }

  Board board() {
    return occasion.board();
  }

  Geometry geometry() {
    return board().geometry();
  }

  Citation cited() {
    return occasion.cited();
  }

  List<Conclusion> about() {
    return occasion.about();
  }

  Deduction step() {
    return occasion.step().orElseThrow();
  }

  SentenceOnBoard saying(Message other) {
    return new SentenceOnBoard(other, occasion, beat, text, reader);
  }

  /** The clauses or sentences in a gap. */
  List<SentenceOnBoard> parts(String gap) {
    return ((Argument.Phrases) gap(gap)).messages().stream().map(this::saying).toList();
  }

  SentenceOnBoard part(String gap) {
    return parts(gap).get(0);
  }

  /** Those in all its gaps. */
  List<SentenceOnBoard> parts() {
    return message.arguments().entrySet().stream()
        .filter(gap -> gap.getValue() instanceof Argument.Phrases)
        .flatMap(gap -> parts(gap.getKey()).stream())
        .toList();
  }

  /** The sentences of the argument that it is part of. A text may go on to "another way". */
  Stream<SentenceOnBoard> argument() {
    List<Beat> beats = new ArrayList<>();
    boolean reached = false;
    for (Beat each : text) {
      if (each.message().key().equals("als.another-way")) {
        if (reached) {
          break;
        }
        beats.clear();
      }
      beats.add(each);
      reached |= each.equals(beat);
    }
    return beats.stream().flatMap(each -> saying(each.message()).withAllParts());
  }

  /** The first of those that has this gap. A hint is held against it. */
  SentenceOnBoard sentenceWith(String gap) {
    return argument().filter(each -> each.has(gap)).findFirst().orElseThrow();
  }

  Stream<SentenceOnBoard> withAllParts() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(SentenceOnBoard::withAllParts));
  }

  boolean has(String gap) {
    return message.arguments().containsKey(gap);
  }

  private Argument gap(String name) {
    return Objects.requireNonNull(message.arguments().get(name), name);
  }

  List<String> items(String gap) {
    return ((Argument.Items) gap(gap)).items();
  }

  String word(String gap) {
    return items(gap).get(0);
  }

  /** The cells in these gaps, or in the houses in them. */
  CellSet cells(String... gaps) {
    CellSet cells = CellSet.EMPTY;
    for (String name : gaps) {
      cells =
          cells.or(
              gap(name) instanceof Argument.Houses named
                  ? House.cellsOf(named.houses())
                  : CellSet.of(path(name)));
    }
    return cells;
  }

  /** The cells of a gap, in the order in which they are said. */
  List<Cell> path(String gap) {
    return items(gap).stream().map(Cell::named).toList();
  }

  Cell cell(String gap) {
    return cells(gap).first();
  }

  DigitSet digits(String... gaps) {
    return DigitSet.named(
        Stream.of(gaps).flatMap(gap -> items(gap).stream()).collect(Collectors.joining()));
  }

  int digit(String gap) {
    return digits(gap).first();
  }

  int digit() {
    return digit("digit");
  }

  List<House> houses(String gap) {
    return ((Argument.Houses) gap(gap)).houses();
  }

  boolean isKind(String gap, House.Kind kind) {
    return houses(gap).stream().allMatch(house -> house.kind() == kind);
  }

  int count(String gap) {
    return (int) ((Argument.Count) gap(gap)).value();
  }

  /** Whether the number in one gap is that of the cells, digits or houses in the other. */
  boolean counts(String number, String gap) {
    return count(number) == (gap(gap) instanceof Argument.Houses ? houses(gap) : items(gap)).size();
  }

  /** The cells that were cited. */
  CellSet picked() {
    return cited().cells();
  }

  boolean isPicked(String... gaps) {
    return cells(gaps).equals(picked());
  }

  boolean amongPicked(String... gaps) {
    return !cells(gaps).isEmpty() && picked().containsAll(cells(gaps));
  }

  /** Whether each house in the gap has a cell of the pattern. */
  boolean meetsPattern(String gap) {
    return houses(gap).stream().allMatch(house -> house.cells().intersects(picked()));
  }

  DigitSet candidates(String... gaps) {
    return board().candidates(cells(gaps));
  }

  /** Whether the cells have just these candidates between them. */
  boolean haveJust(String cells, String digits) {
    return candidates(cells).equals(digits(digits));
  }

  /** Whether each of the cells has just these candidates. */
  boolean eachIs(String cells, String digits) {
    return cells(cells).stream().allMatch(cell -> board().candidates(cell).equals(digits(digits)));
  }

  boolean lack(String cells, String digits) {
    return !digits(digits).isEmpty() && candidates(cells).and(digits(digits)).isEmpty();
  }

  /** Where the sentence's digit fits, among the cells or houses in these gaps. */
  CellSet places(String... gaps) {
    return board().places(digit()).and(cells(gaps));
  }

  /** Those of the cells in which any of the digits fits. */
  CellSet places(DigitSet digits, CellSet cells) {
    return cells.filter(cell -> !board().candidates(cell).and(digits).isEmpty());
  }

  /** Whether the sentence's digit fits in a house just in the cells of these gaps. */
  boolean placesAre(String house, String... gaps) {
    return !places(house).isEmpty() && places(house).equals(cells(gaps));
  }

  /** Whether these are the digit's places in some houses, apart from those in another gap. */
  boolean straysAre(String strays, String houses, String... apartFrom) {
    return fits(strays) && places(houses).minus(cells(apartFrom)).equals(cells(strays));
  }

  /** Whether the sentence's digit fits in all these cells, of which there is at least one. */
  boolean fits(String gap) {
    return !cells(gap).isEmpty() && places(gap).equals(cells(gap));
  }

  /** Whether the sentence's digit is written in each of these cells. */
  boolean isWrittenIn(String gap) {
    return !cells(gap).isEmpty() && board().cellsHolding(digit()).containsAll(cells(gap));
  }

  boolean within(String inner, String... outer) {
    return cells(outer).containsAll(cells(inner));
  }

  /** Whether the cells lie in every one of the houses. */
  boolean inEach(String inner, String houses) {
    return houses(houses).stream().allMatch(house -> house.cells().containsAll(cells(inner)));
  }

  /** Whether every cell of one gap sees every cell of the other. */
  boolean sees(String one, String other) {
    return seeing(cells(other)).containsAll(cells(one));
  }

  /** Whether the second gap has cells, and no cell of the first sees any of them. */
  boolean blind(String one, String other) {
    return !cells(other).isEmpty() && !seenFromAny(cells(other)).intersects(cells(one));
  }

  CellSet seeing(CellSet cells) {
    return geometry().commonPeers(cells);
  }

  CellSet seenFromAny(CellSet cells) {
    return cells.stream().map(geometry()::peers).reduce(CellSet.EMPTY, CellSet::or);
  }

  int housesHolding(CellSet cells) {
    return geometry().housesHolding(cells).size();
  }

  /** How many houses of a kind the cells touch. */
  int spread(CellSet cells, House.Kind kind) {
    return (int) cells.stream().map(cell -> geometry().houseOf(kind, cell)).distinct().count();
  }

  /** The conclusion that is objected to. */
  Conclusion target() {
    return about().get(0);
  }

  boolean targetIsPlacement() {
    return target() instanceof Placement;
  }

  /** Whether it names that conclusion's cell and digit, and the step does not give it. */
  boolean objectsTo(String digit) {
    return target().candidate().equals(new Candidate(cell("cell"), digit(digit)))
        && !step().conclusions().contains(target());
  }

  boolean keepsCandidate() {
    return objectsTo("digit") && !targetIsPlacement();
  }

  boolean refusesPlacement() {
    return objectsTo("digit") && targetIsPlacement();
  }

  /** Whether the step removes only these digits, and only from these cells. */
  boolean removesOnly(DigitSet digits, CellSet cells) {
    return step().conclusions().stream()
        .allMatch(
            gone ->
                gone instanceof Elimination
                    && digits.contains(gone.digit())
                    && cells.contains(gone.cell()));
  }

  /** The instances that the finder gives and that have all the cited cells and digits. */
  Stream<Citation> instancesHoldingPicked() {
    return occasion.instances().get().stream()
        .map(Deduction::citation)
        .filter(
            it -> it.cells().containsAll(picked()) && it.digits().containsAll(cited().digits()));
  }

  /** Whether the finder gives no instance of just the cited cells, digits and houses. */
  boolean pickedIsNoInstance() {
    return instancesHoldingPicked()
        .filter(it -> it.cells().equals(picked()) && it.houses().containsAll(cited().houses()))
        .noneMatch(it -> cited().digits().isEmpty() || it.digits().equals(cited().digits()));
  }

  /** Whether it gives none of just the cited cells, whatever else was cited. */
  boolean cellsAreNoInstance() {
    return occasion.instances().get().stream()
        .noneMatch(it -> it.citation().cells().equals(picked()));
  }
}
