package sudokututor.core.technique.engine;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;

/** The slips that spoil a citation whatever its technique. Each check gives the cause, if any. */
public final class CitationChecks {
  private CitationChecks() {}

  /** A cited cell is filled already, or lies outside the cited houses. */
  public static Optional<Recognition> misplacedCell(Board board, Citation cited) {
    CellSet filled = cited.cells().minus(board.emptyCells());
    if (!filled.isEmpty()) {
      Cell cell = filled.first();
      return Optional.of(
          Recognition.flawed(
              Message.of("citation.filled").with("cell", cell).digit("digit", board.digit(cell)),
              Mark.of(Role.FLAW, cell)));
    }
    CellSet outside =
        cited
            .cells()
            .filter(cell -> cited.houses().stream().noneMatch(house -> house.contains(cell)));
    if (cited.houses().isEmpty() || outside.isEmpty()) {
      return Optional.empty();
    }
    Beat cause =
        Beat.remark(
            Message.of("citation.outside").with("cells", outside).houses("houses", cited.houses()),
            Mark.of(Role.FLAW, outside));
    return Optional.of(
        new Recognition.Flawed(
            cause.marking(cited.houses().stream().map(house -> Mark.of(house)).toList())));
  }

  /** The cells do not all lie in one row, column or box. */
  public static Optional<Recognition> noSharedHouse(Geometry geometry, CellSet cells) {
    return geometry.housesHolding(cells).isEmpty()
        ? Optional.of(
            Recognition.flawed(
                Message.of("citation.no-shared-house").with("cells", cells),
                Mark.of(Role.FLAW, cells)))
        : Optional.empty();
  }

  /** More cells are cited than the pattern has. */
  public static Optional<Recognition> tooManyCells(TechniqueId id, CellSet cells, int most) {
    if (cells.size() <= most) {
      return Optional.empty();
    }
    Message cause =
        Message.of("citation.too-many-cells")
            .with("technique", id.withArticle())
            .count("size", most)
            .count("picked", cells.size());
    return Optional.of(Recognition.flawed(cause, Mark.of(Role.FLAW, cells)));
  }

  /** For a pattern of one digit: several are named, or the cells do not all have the same one. */
  public static Optional<Recognition> noCommonDigit(TechniqueId id, Board board, Citation cited) {
    if (cited.digits().size() > 1) {
      return Optional.of(
          Recognition.flawed(
              Message.of("citation.several-digits")
                  .with("technique", id.withArticle())
                  .with("digits", cited.digits()),
              Mark.of(Role.FLAW, cited.cells(), cited.digits())));
    }
    if (!possibleDigits(board, cited).isEmpty()) {
      return Optional.empty();
    }
    if (cited.digits().isEmpty()) {
      return Optional.of(
          Recognition.flawed(
              Message.of("citation.no-common-digit")
                  .with("technique", id.withArticle())
                  .with("cells", cited.cells()),
              Mark.of(Role.FLAW, cited.cells())));
    }
    int digit = cited.digits().first();
    Cell lacking = cited.cells().minus(board.places(digit)).first();
    return Optional.of(
        new Recognition.Flawed(Statements.whyAbsent(board, new Candidate(lacking, digit))));
  }

  /** The digits that a pattern of one digit could be about: named, and in every cited cell. */
  public static DigitSet possibleDigits(Board board, Citation cited) {
    DigitSet digits = cited.digits().isEmpty() ? board.geometry().digits() : cited.digits();
    for (Cell cell : cited.cells()) {
      digits = digits.and(board.candidates(cell));
    }
    return digits;
  }

  /** One of these houses has one of these digits already, so it needs no place for it. */
  public static Optional<Recognition> alreadyPlaced(
      Board board, DigitSet digits, List<House> houses) {
    for (House house : houses) {
      CellSet holders = house.cells().filter(cell -> digits.contains(board.digit(cell)));
      if (!holders.isEmpty()) {
        Cell holder = holders.first();
        return Optional.of(
            Recognition.flawed(
                Message.of("citation.placed")
                    .with("house", house)
                    .digit("digit", board.digit(holder))
                    .with("cell", holder),
                Mark.of(house),
                Mark.of(Role.FLAW, holder)));
      }
    }
    return Optional.empty();
  }

  /** The cited cells are right, and these houses have nothing to do with them. */
  public static Recognition otherHouses(TechniqueId id, Citation cited, List<House> idle) {
    Message cause =
        Message.of("citation.other-houses")
            .with("technique", id.withArticle())
            .with("cells", cited.cells())
            .houses("houses", idle);
    return new Recognition.Flawed(
        Beat.remark(cause, Mark.of(Role.PATTERN, cited.cells())).marking(Marks.on(idle)));
  }

  /** The cause of last resort: nothing that could be added would make this the pattern. */
  public static Recognition deadEnd(TechniqueId id, Citation cited) {
    Message cause =
        Message.of(cited.cells().isEmpty() ? "citation.none-in-houses" : "citation.none-in-cells")
            .with("technique", id.withArticle())
            .with("definition", id.definition())
            .with("cells", cited.cells())
            .houses("houses", cited.houses());
    return new Recognition.Flawed(
        Beat.remark(cause, Mark.of(Role.FLAW, cited.cells())).marking(Marks.on(cited.houses())));
  }

  /** Asks for the pattern when too little was said to tell which one is meant. */
  public static Recognition tooVague(TechniqueId id) {
    return Recognition.incomplete(
        Message.of("citation.vague")
            .with("technique", id.withArticle())
            .with("how", id.howToPoint()));
  }
}
