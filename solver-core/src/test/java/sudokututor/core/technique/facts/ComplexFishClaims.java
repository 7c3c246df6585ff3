package sudokututor.core.technique.facts;

import java.util.List;
import java.util.stream.IntStream;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.CellSet;

/** The sentences of Franken and mutant fish, and of the pattern overlay. */
final class ComplexFishClaims extends Claims {
  ComplexFishClaims() {
    fish();
    wrongFish();
    templates();
    wrongTemplates();
  }

  private void fish() {
    claim("complex-fish.where", it -> it.meetsPattern("base"));
    claim("complex-fish.digits", it -> it.counts("size", "cover") && isFish(it));
    claim(
        "complex-fish.pattern",
        it -> isFish(it) && it.cells("cover").containsAll(it.places("base")));
    claim(
        "complex-fish.pattern.finned", it -> isFish(it) && it.straysAre("strays", "base", "cover"));
    claim("complex-fish.overlap", it -> liesInTwoBaseHouses(it) && it.within("cells", "fins"));
    claim("complex-fish.count", it -> it.counts("size", "base") && FishClaims.isPlain(it));
    claim(
        "complex-fish.count.finned",
        it -> it.counts("size", "base") && FishClaims.holdsWithoutFins(it));
    claim("complex-fish.covered", it -> it.counts("size", "cover") && isFish(it));
    claim("complex-fish.with", it -> it.fits("fins"));
  }

  private void wrongFish() {
    claim(
        "complex-fish.more-cells",
        it ->
            it.amongPicked("cells")
                && commonDigits(it)
                    .anyMatch(digit -> !wholeHouses(it, digit).intersects(it.cells("cells"))));
    claim(
        "complex-fish.more-houses",
        it ->
            it.cells("houses").containsAll(it.picked())
                && commonDigits(it)
                    .anyMatch(
                        digit ->
                            it.picked()
                                .containsAll(it.board().places(digit).and(it.cells("houses")))));
    claim(
        "complex-fish.hopeless",
        it ->
            it.isPicked("cells")
                && it.digits("digits").stream()
                    .allMatch(
                        digit ->
                            Templates.used(it.board(), digit)
                                .or(it.picked())
                                .containsAll(it.board().places(digit))));
    claim("complex-fish.unseen", it -> it.straysAre("fins", "base", "cover") && clearsNothing(it));
    claim(
        "complex-fish.unseen.overlap",
        it -> liesInTwoBaseHouses(it) && it.within("cells", "fins") && clearsNothing(it));
    claim(
        "complex-fish.other-form",
        it ->
            isFish(it)
                && it.instancesHoldingPicked()
                    .noneMatch(other -> other.houses().containsAll(it.cited().houses())));
  }

  private void templates() {
    claim(
        "pattern-overlay.where",
        it ->
            it.houses("rows").stream()
                .noneMatch(row -> it.board().places(it.digit(), row).isEmpty()));
    claim("pattern-overlay.digits", it -> !it.places("start").isEmpty());
    claim(
        "pattern-overlay.pattern",
        it ->
            it.beat()
                .marks()
                .contains(
                    Mark.of(Role.PATTERN, it.board().places(it.digit()), it.digits("digit"))));
    claim("pattern-overlay.claim.first", ComplexFishClaims::otherDigitClaimsCells);
    claim("pattern-overlay.claim", ComplexFishClaims::otherDigitClaimsCells);
    claim(
        "pattern-overlay.template",
        it ->
            left(it, "digit").contains(it.cells("cells"))
                && left(it, "digit").size() == it.count("count")
                && it.count("number") <= it.count("count"));
    claim(
        "pattern-overlay.many",
        it ->
            left(it, "digit").contains(it.cells("cells"))
                && left(it, "digit").size() > it.count("count"));
    claim(
        "pattern-overlay.all",
        it ->
            it.fits("cells")
                && left(it, "digit").stream().allMatch(way -> way.containsAll(it.cells("cells"))));
    claim(
        "pattern-overlay.none",
        it ->
            it.fits("cells")
                && left(it, "digit").stream().noneMatch(it.cells("cells")::intersects));
  }

  private void wrongTemplates() {
    claim(
        "pattern-overlay.more",
        it ->
            commonDigits(it)
                .anyMatch(
                    digit -> {
                      CellSet used = Templates.used(it.board(), digit).and(it.board().emptyCells());
                      return used.containsAll(it.picked()) && !used.equals(it.picked());
                    }));
    claim(
        "pattern-overlay.unused",
        it ->
            it.fits("cells")
                && !Templates.used(it.board(), it.digit()).intersects(it.cells("cells")));
    claim(
        "pattern-overlay.idle",
        it ->
            Templates.used(it.board(), it.digit()).containsAll(it.board().places(it.digit()))
                && left(it, "digit").stream().reduce(CellSet::and).orElseThrow().isEmpty());
    claim(
        "pattern-overlay.other-digit",
        it -> it.objectsTo("other") && it.digit("other") != it.digit());
    claim(
        "pattern-overlay.used",
        it ->
            it.keepsCandidate()
                && left(it, "digit").contains(it.cells("cells"))
                && it.within("cell", "cells"));
    claim(
        "pattern-overlay.avoided",
        it ->
            it.refusesPlacement()
                && left(it, "digit").contains(it.cells("cells"))
                && !it.within("cell", "cells"));
  }

  private static boolean isFish(SentenceOnBoard said) {
    return said.cells("fins").isEmpty()
        ? FishClaims.isPlain(said)
        : FishClaims.holdsWithoutFins(said);
  }

  private static boolean liesInTwoBaseHouses(SentenceOnBoard said) {
    return said.fits("cells")
        && said.cells("cells").stream()
            .allMatch(
                cell -> said.houses("base").stream().filter(it -> it.contains(cell)).count() > 1);
  }

  private static boolean clearsNothing(SentenceOnBoard said) {
    return !said.places("cover")
        .minus(said.cells("base"))
        .intersects(said.seeing(said.cells("fins")));
  }

  private static IntStream commonDigits(SentenceOnBoard said) {
    return said.geometry().digits().stream()
        .filter(digit -> said.board().places(digit).containsAll(said.picked()));
  }

  /** The houses in which the digit has a choice, and every place is picked. */
  private static CellSet wholeHouses(SentenceOnBoard said, int digit) {
    return said.geometry().houses().stream()
        .map(house -> said.board().places(digit, house))
        .filter(places -> places.size() > 1 && said.picked().containsAll(places))
        .reduce(CellSet.EMPTY, CellSet::or);
  }

  private static boolean otherDigitClaimsCells(SentenceOnBoard said) {
    return !said.cells("cells").isEmpty()
        && left(said, "other").stream().allMatch(way -> way.containsAll(said.cells("cells")));
  }

  /** A digit's templates, less those through the cells that earlier sentences gave to another. */
  private static List<CellSet> left(SentenceOnBoard said, String gap) {
    CellSet taken =
        said.text().stream()
            .takeWhile(beat -> !beat.equals(said.beat()))
            .map(beat -> said.saying(beat.message()))
            .filter(
                it ->
                    it.key().startsWith("pattern-overlay.claim")
                        && it.digit("other") != said.digit(gap))
            .map(it -> it.cells("cells"))
            .reduce(CellSet.EMPTY, CellSet::or);
    return Templates.of(said.board(), said.digit(gap)).stream()
        .filter(way -> !way.intersects(taken))
        .map(way -> way.and(said.board().emptyCells()))
        .toList();
  }
}
