package sudokututor.core.sentence;

import static sudokututor.core.sentence.word.Meaning.ANYTHING;
import static sudokututor.core.sentence.word.Meaning.BECAUSE;
import static sudokututor.core.sentence.word.Meaning.BY_ELIMINATION;
import static sudokututor.core.sentence.word.Meaning.CAN;
import static sudokututor.core.sentence.word.Meaning.CELL;
import static sudokututor.core.sentence.word.Meaning.CELLS;
import static sudokututor.core.sentence.word.Meaning.DIGITS;
import static sudokututor.core.sentence.word.Meaning.EMPTY;
import static sudokututor.core.sentence.word.Meaning.GO;
import static sudokututor.core.sentence.word.Meaning.HAS_TO;
import static sudokututor.core.sentence.word.Meaning.HOUSES;
import static sudokututor.core.sentence.word.Meaning.IS;
import static sudokututor.core.sentence.word.Meaning.IT;
import static sudokututor.core.sentence.word.Meaning.LOCKED;
import static sudokututor.core.sentence.word.Meaning.NEEDS;
import static sudokututor.core.sentence.word.Meaning.NOR;
import static sudokututor.core.sentence.word.Meaning.NOT;
import static sudokututor.core.sentence.word.Meaning.NOTHING;
import static sudokututor.core.sentence.word.Meaning.NUMERAL;
import static sudokututor.core.sentence.word.Meaning.ONLY;
import static sudokututor.core.sentence.word.Meaning.OPTION;
import static sudokututor.core.sentence.word.Meaning.OTHER;
import static sudokututor.core.sentence.word.Meaning.PLACE;
import static sudokututor.core.sentence.word.Meaning.REMAINING;
import static sudokututor.core.sentence.word.Meaning.SCANNING;
import static sudokututor.core.sentence.word.Meaning.SEES;
import static sudokututor.core.sentence.word.Meaning.TECHNIQUE;
import static sudokututor.core.sentence.word.Meaning.UNKNOWN;
import static sudokututor.core.sentence.word.Meaning.WHERE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudokututor.core.claim.Detail;
import sudokututor.core.claim.Reason;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;
import sudokututor.core.proof.Truth;
import sudokututor.core.sentence.clause.Clause;
import sudokututor.core.sentence.word.Meaning;
import sudokututor.core.sentence.word.Phrase;
import sudokututor.core.sentence.word.Piece;
import sudokututor.core.sentence.word.Shape;

/** Reads why a digit is placed: it is the cell's last candidate, or a house's last place for it. */
record SingleReader(Board board, Placement placement, List<Clause> clauses) {
  private static final Meaning[] NOUNS = {
    PLACE, CELL, WHERE, NUMERAL, OPTION, DIGITS, CELLS, HOUSES, IT
  };
  private static final Shape DIGIT_OF_A_HOUSE =
      new Shape(
          "DIGITS [REMAINING CAN]* IN HOUSES | HOUSES DIGITS | [PLACE CELL OPTION] [REMAINING EMPTY CAN]* IN HOUSES");

  private enum Basis {
    CELL,
    HOUSE,
    UNSAID
  }

  /** The reason that the clauses give, if they give one. */
  Optional<Reason> reason() {
    Optional<TechniqueId> named =
        pieces(TECHNIQUE).stream().map(it -> new TechniqueId(it.text())).findFirst();
    CellSet cell = CellSet.of(placement.cell());
    DigitSet digit = DigitSet.of(placement.digit());
    List<Detail> details = new ArrayList<>(holdings());
    Optional<Truth> truth = truth();
    if (truth.orElse(null) instanceof Truth.OfHouse needs) {
      details.add(new Detail.Places(digit, Optional.of(needs.house()), cell));
      return Optional.of(
          new Reason.Cited(
              named, new Citation(CellSet.EMPTY, digit, List.of(needs.house())), details));
    }
    if (truth.isPresent()) {
      details.add(new Detail.Candidates(cell, digit));
      return Optional.of(new Reason.Cited(named, Citation.of(cell), details));
    }
    CellSet witnesses =
        clauses.stream()
            .map(it -> it.words().cells())
            .reduce(CellSet.EMPTY, CellSet::or)
            .and(board.filledCells())
            .minus(cell);
    if (!witnesses.isEmpty() && pieces(HOUSES, OTHER).isEmpty() && named.isEmpty()) {
      return Optional.of(new Reason.Cited(named, Citation.of(witnesses)));
    }
    boolean reasoned =
        !witnesses.isEmpty()
            || !details.isEmpty()
            || !pieces(BY_ELIMINATION, TECHNIQUE, OTHER, SEES).isEmpty()
            || clauses.stream()
                .anyMatch(it -> it.has(ONLY, NEEDS) && it.has(HOUSES, CAN, REMAINING))
            || clauses.stream().anyMatch(it -> it.opensWith(BECAUSE) && it.has(HOUSES, DIGITS));
    return reasoned
        ? Optional.of(new Reason.Cited(named, Citation.of(cell, digit), details))
        : Optional.empty();
  }

  /** The cell or house that is said to have no other option. */
  Optional<Truth> truth() {
    for (Clause clause : clauses) {
      Basis basis = basisOf(clause.words());
      if (basis == Basis.CELL) {
        return Optional.of(new Truth.OfCell(placement.cell()));
      }
      if (basis == Basis.HOUSE) {
        return Optional.of(new Truth.OfHouse(placement.digit(), house(clause)));
      }
    }
    return clauses.stream()
        .filter(
            it ->
                it.has(SCANNING)
                    && (it.has(HOUSES)
                        || fewestPlaces(around()).map(this::places).orElse(0) == 1
                        || board.candidates(placement.cell()).size() > 1))
        .filter(
            it ->
                it.words().houses().stream()
                        .filter(house -> house.contains(placement.cell()))
                        .count()
                    < 2)
        .findFirst()
        .map(
            it ->
                new Truth.OfHouse(
                    placement.digit(),
                    it.words().houses().stream().anyMatch(around()::contains)
                        ? house(it)
                        : fewestPlaces(around()).orElseThrow()));
  }

  private Basis basisOf(Phrase words) {
    for (Piece name : words.all(TECHNIQUE)) {
      return name.text().equals("naked-single")
          ? Basis.CELL
          : name.text().equals("hidden-single") ? Basis.HOUSE : Basis.UNSAID;
    }
    int cue =
        words.has(NOUNS) || words.has(CAN, REMAINING, NOTHING, GO)
            ? words.indexOf(ONLY, OTHER)
            : -1;
    boolean oneHouse =
        words.houses().stream().filter(around()::contains).count() == 1
            || (words.houses().size() == 2 && !words.has(CELLS) && words.all(HOUSES).size() == 2);
    if (cue < 0) {
      boolean ofAHouse =
          oneHouse
              && words.has(LOCKED)
              && words.digits().contains(placement.digit())
              && words.indexOf(HOUSES) < words.lastIndexOf(CELLS, HOUSES);
      return ofAHouse ? Basis.HOUSE : Basis.UNSAID;
    }
    Phrase before = words.slice(0, cue);
    Phrase after = words.slice(cue + 1, words.size());
    if (before.endsWith(PLACE, CELL) && words.get(cue).is(OTHER)) {
      return Basis.HOUSE;
    }
    if (before.endsWith(NUMERAL) && words.get(cue).is(OTHER)) {
      return Basis.CELL;
    }
    Meaning noun =
        before.endsWith(NOTHING, ANYTHING) || !after.has(NOUNS)
            ? OPTION
            : after.get(after.indexOf(NOUNS)).meaning();
    if (words.get(cue).is(OTHER)
        && !before.endsWith(NOTHING, ANYTHING)
        && !after.startsWith(PLACE, CELL, NUMERAL, OPTION, EMPTY, CAN)) {
      return Basis.UNSAID;
    }
    return switch (noun) {
      case PLACE, CELL, WHERE -> Basis.HOUSE;
      case NUMERAL ->
          oneHouse
                  && words.has(DIGITS)
                  && after.has(DIGITS)
                  && after.until(DIGITS).endsWith(NUMERAL)
                  && after.since(DIGITS).has(HOUSES)
              ? Basis.HOUSE
              : Basis.CELL;
      case OPTION ->
          oneHouse && !words.has(NEEDS)
              ? (words.has(DIGITS) || !words.has(CELLS) ? Basis.HOUSE : Basis.UNSAID)
              : after.has(DIGITS) && !after.until(DIGITS).endsWith(IS, NUMERAL, CAN, GO)
                  ? Basis.UNSAID
                  : Basis.CELL;
      case DIGITS ->
          oneHouse
              ? (after.since(DIGITS).has(HOUSES) && !words.has(NEEDS) ? Basis.HOUSE : Basis.UNSAID)
              : Basis.CELL;
      default -> oneHouse || before.has(DIGITS) ? Basis.HOUSE : Basis.UNSAID;
    };
  }

  /** The house that the clause means: one that it names, one named elsewhere, or the likeliest. */
  private House house(Clause cue) {
    List<Piece> named = new ArrayList<>();
    DIGIT_OF_A_HOUSE.allIn(cue.words()).forEach(it -> named.addAll(it.all(HOUSES)));
    // A house that only tells where the cell is comes after one that was the topic before.
    boolean locates =
        !cue.has(CELLS)
            && cue.words().all(HOUSES).size() == 1
            && pieces(CELLS).isEmpty()
            && pieces(HOUSES).size() > 1;
    named.addAll(locates ? pieces(HOUSES) : cue.words().all(HOUSES));
    named.addAll(pieces(HOUSES));
    for (Piece piece : named) {
      List<House> meant =
          piece.has(Piece.Tag.IMPLIED) || piece.has(Piece.Tag.POINTED)
              ? around().stream()
                  .filter(
                      it -> piece.houses().stream().anyMatch(house -> house.kind() == it.kind()))
                  .toList()
              : piece.houses().stream().filter(around()::contains).toList();
      if (!meant.isEmpty()) {
        return fewestPlaces(meant).orElseThrow();
      }
    }
    return fewestPlaces(around()).orElseThrow();
  }

  /** What houses are said to hold already. */
  private List<Detail> holdings() {
    List<Detail> details = new ArrayList<>();
    for (Clause clause : clauses) {
      Phrase words = clause.words();
      boolean plain =
          !words.has(
              CELLS, NOT, NOR, NOTHING, ONLY, NEEDS, CAN, OTHER, PLACE, SCANNING, GO, HAS_TO,
              LOCKED, TECHNIQUE, UNKNOWN, IT, REMAINING);
      if (plain
          && words.has(DIGITS)
          && words.all(HOUSES).size() == 1
          && (words.houses().size() == 1 || words.digits().size() == 1)) {
        Piece named = words.all(HOUSES).get(0);
        for (House house :
            named.has(Piece.Tag.IMPLIED) || named.has(Piece.Tag.CHOICE)
                ? List.<House>of()
                : named.houses()) {
          DigitSet digits =
              house.contains(placement.cell())
                  ? words.digits().without(placement.digit())
                  : words.digits();
          if (!digits.isEmpty()) {
            details.add(new Detail.Holds(house, digits));
          }
        }
      }
    }
    return details;
  }

  private List<House> around() {
    return board.geometry().housesHolding(CellSet.of(placement.cell()));
  }

  private Optional<House> fewestPlaces(List<House> houses) {
    return houses.stream()
        .min(
            Comparator.comparingInt(this::places).thenComparing(it -> it.kind() != House.Kind.BOX));
  }

  private int places(House house) {
    return board.places(placement.digit(), house).size();
  }

  private List<Piece> pieces(Meaning... meanings) {
    return clauses.stream().flatMap(it -> it.words().all(meanings).stream()).toList();
  }
}
