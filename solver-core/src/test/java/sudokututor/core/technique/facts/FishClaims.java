package sudokututor.core.technique.facts;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;

import java.util.List;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.House;

/** The sentences of fish in rows and columns, with fins and without. */
final class FishClaims extends Claims {
  FishClaims() {
    plainFish();
    wrongPlainFish();
    finnedFish();
    wrongFinnedFish();
    krakenFish();
  }

  private void plainFish() {
    claim("fish.where", it -> it.meetsPattern("base"));
    claim("fish.digits", FishClaims::isPlain);
    claim("fish.pattern", FishClaims::isPlain);
    claim("fish.why", it -> isPlain(it) && it.counts("size", "base"));
    claim(
        "fish.why.diagonals",
        it ->
            isPlain(it)
                && it.count("size") == 2
                && it.placesAre("base", "one", "other")
                && isDiagonal(it, "one")
                && isDiagonal(it, "other"));
    claim("fish.covered", FishClaims::isPlain);
    claim("fish.covered.either-way", it -> isPlain(it) && it.count("size") == 2);
    claim(
        "fish.other-digit",
        it ->
            it.objectsTo("other")
                && it.digit("other") != it.digit()
                && it.cited().digits().equals(it.digits("digit")));
    claim("fish.places-nothing", it -> it.refusesPlacement() && isPlain(it));
    claim("fish.own-cell", FishClaims::keepsOwnCell);
    claim("fish.outside", it -> it.keepsCandidate() && !it.within("cell", "cover"));
  }

  private void wrongPlainFish() {
    claim(
        "fish.box",
        it -> it.isKind("house", BOX) && it.cited().houses().containsAll(it.houses("house")));
    claim(
        "fish.too-many-lines",
        it ->
            it.counts("count", "lines")
                && it.count("count") > it.count("size")
                && it.houses("lines").stream().allMatch(line -> isCited(it, line)));
    claim("fish.fin", FishClaims::hasItsFins);
    claim(
        "fish.spread",
        it ->
            it.counts("count", "cover")
                && it.count("count") > it.count("size")
                && it.cells("cover").containsAll(it.places("base"))
                && it.houses("cover").stream()
                    .allMatch(line -> line.cells().intersects(it.places("base"))));
  }

  private void finnedFish() {
    claim("finned.where", it -> it.meetsPattern("base") && hasItsFins(it));
    claim("finned.digits", it -> it.counts("size", "cover") && hasItsFins(it));
    claim("finned.pattern", it -> hasItsFins(it) && (isKraken(it) || thinLines(it).isEmpty()));
    claim("finned.pattern.sashimi", FishClaims::isSashimi);
    claim("finned.without", it -> holdsWithoutFins(it) && it.counts("size", "base"));
    claim("finned.with", it -> it.fits("fins") && it.inEach("fins", "box"));
    claim(
        "finned.both",
        it ->
            it.fits("targets")
                && it.within("targets", "holders")
                && it.within("holders", "cover")
                && !it.cells("targets").intersects(it.cells("base").minus(it.cells("fins")))
                && it.sees("targets", "fins"));
    claim("finned.places-nothing", SentenceOnBoard::refusesPlacement);
    claim("finned.own-cell", FishClaims::keepsOwnCell);
    claim("finned.own-fin", it -> it.keepsCandidate() && it.within("cell", "fins"));
    claim("finned.outside", it -> it.keepsCandidate() && !it.within("cell", "cover"));
    claim("finned.blind", FishClaims::isOutOfAFinsSight);
  }

  private void wrongFinnedFish() {
    claim(
        "finned.too-many-lines",
        it ->
            it.count("rows") == citedLines(it, ROW)
                && it.count("columns") == citedLines(it, COLUMN)
                && Math.min(it.count("rows"), it.count("columns")) > it.count("size"));
    claim("finned.no-fin", FishClaims::isPlain);
    claim(
        "finned.scattered",
        it ->
            hasItsFins(it)
                && it.within("fins", "boxes")
                && it.houses("boxes").size() > 1
                && it.spread(it.cells("fins"), BOX) == it.houses("boxes").size());
    claim(
        "finned.far",
        it ->
            hasItsFins(it)
                && it.within("fins", "box")
                && !it.cells("box").intersects(it.cells("cover").minus(it.cells("base"))));
    claim("finned.not-sashimi", it -> hasItsFins(it) && thinLines(it).isEmpty());
    claim("finned.is-sashimi", FishClaims::isSashimi);
  }

  private void krakenFish() {
    claim("kraken-fish.where", it -> it.meetsPattern("base") && hasItsFins(it));
    claim(
        "kraken-fish.route",
        it ->
            !it.cells("cells").isEmpty()
                && it.picked().minus(it.places("base")).equals(it.cells("cells")));
    claim("kraken-fish.route.inside", it -> it.places("base").equals(it.picked()));
    claim("kraken-fish.unreached", FishClaims::isOutOfAFinsSight);
    claim(
        "kraken-fish.no-chain",
        it ->
            hasItsFins(it)
                && it.places("cover").minus(it.cells("base")).stream()
                    .noneMatch(target -> allFinsReach(it, target)));
    claim("kraken-fish.heap", it -> it.picked().size() > 4 && it.pickedIsNoInstance());
    assertNothing("kraken-fish.more");
  }

  /** The base houses each lack the digit, share none of these places, and as many cover them. */
  static boolean needSeparateDigits(SentenceOnBoard said, int digit, CellSet places) {
    List<House> base = said.houses("base");
    return base.size() == said.houses("cover").size()
        && base.stream().noneMatch(house -> said.board().places(digit, house).isEmpty())
        && base.stream().mapToInt(house -> house.cells().countIn(places)).sum() == places.size()
        && said.cells("cover").containsAll(places);
  }

  static boolean isPlain(SentenceOnBoard said) {
    return needSeparateDigits(said, said.digit(), said.places("base"));
  }

  static boolean holdsWithoutFins(SentenceOnBoard said) {
    return said.fits("fins")
        && needSeparateDigits(said, said.digit(), said.places("base").minus(said.cells("fins")));
  }

  private static boolean isDiagonal(SentenceOnBoard said, String gap) {
    return said.spread(said.cells(gap), ROW) == 2
        && said.spread(said.cells(gap), COLUMN) == 2
        && said.cells(gap).size() == 2;
  }

  private static boolean keepsOwnCell(SentenceOnBoard said) {
    return said.keepsCandidate() && said.within("cell", "base") && said.within("cell", "cover");
  }

  private static boolean isCited(SentenceOnBoard said, House line) {
    return said.cited().houses().contains(line) || line.cells().intersects(said.picked());
  }

  private static long citedLines(SentenceOnBoard said, House.Kind kind) {
    return said.geometry().houses(kind).stream().filter(line -> isCited(said, line)).count();
  }

  private static boolean hasItsFins(SentenceOnBoard said) {
    return said.straysAre("fins", "base", "cover");
  }

  private static boolean isKraken(SentenceOnBoard said) {
    return said.occasion().technique().value().equals("kraken-fish");
  }

  private static List<House> thinLines(SentenceOnBoard said) {
    return said.houses("base").stream()
        .filter(line -> line.cells().countIn(said.places("cover")) == 1)
        .toList();
  }

  private static boolean isSashimi(SentenceOnBoard said) {
    return hasItsFins(said)
        && !thinLines(said).isEmpty()
        && thinLines(said).equals(said.houses("thin"));
  }

  private static boolean isOutOfAFinsSight(SentenceOnBoard said) {
    return said.keepsCandidate()
        && said.within("cell", "cover")
        && said.within("unseen", "fins")
        && said.blind("cell", "unseen");
  }

  private static boolean allFinsReach(SentenceOnBoard said, Cell cell) {
    Candidate target = new Candidate(cell, said.digit());
    StrongLinks links = new StrongLinks(said.board());
    return !said.seeing(said.cells("fins")).contains(cell)
        && said.cells("fins").stream()
            .allMatch(
                fin ->
                    links.forcedBy(new Candidate(fin, said.digit()), said.picked()).stream()
                        .anyMatch(forced -> forced.clashesWith(target, said.geometry())));
  }
}
