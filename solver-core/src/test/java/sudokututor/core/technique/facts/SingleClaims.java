package sudokututor.core.technique.facts;

import static sudokututor.core.grid.House.Kind.BOX;

import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;

/** The sentences of the singles, and of pointing and claiming. */
final class SingleClaims extends Claims {
  SingleClaims() {
    fullHouses();
    nakedSingles();
    hiddenSingles();
    lockedCandidates();
    wrongLockedCandidates();
  }

  private void fullHouses() {
    claim("full-house.where", it -> gaps(it).equals(it.picked()));
    claim("full-house.digits", it -> gaps(it).equals(it.picked()));
    claim("full-house.pattern", it -> gaps(it).equals(it.cells("cell")));
    claim(
        "full-house.why",
        it ->
            it.board()
                .digitsIn(it.cells("house"))
                .equals(it.geometry().digits().without(it.digit())));
    claim("full-house.complete", it -> gaps(it).isEmpty());
    claim("full-house.several", SingleClaims::listsSeveralGaps);
    claim(
        "full-house.not-last",
        it ->
            listsSeveralGaps(it)
                && it.within("cell", "house")
                && it.geometry().housesHolding(it.cells("cell")).stream()
                    .allMatch(
                        house ->
                            house.cells().countIn(it.board().emptyCells()) >= it.count("count")));
  }

  private void nakedSingles() {
    claim("naked-single.where", it -> it.meetsPattern("house"));
    claim("naked-single.digits", it -> it.within("cell", "house") && it.haveJust("cell", "digit"));
    claim("naked-single.pattern", it -> it.haveJust("cell", "digit"));
    claim("naked-single.why.seen", it -> accountsForTheRest(it, it.digits("seen"), DigitSet.EMPTY));
    claim(
        "naked-single.why.both",
        it ->
            accountsForTheRest(it, it.digits("seen"), it.digits("earlier"))
                && !it.digits("seen").isEmpty()
                && !it.digits("earlier").isEmpty());
    claim(
        "naked-single.why.earlier",
        it -> accountsForTheRest(it, DigitSet.EMPTY, it.digits("earlier")));
    claim(
        "naked-single.several",
        it -> it.haveJust("cell", "digits") && it.digits("digits").size() > 1);
  }

  private void hiddenSingles() {
    claim("hidden-single.where", it -> it.meetsPattern("house"));
    claim("hidden-single.digits", it -> it.places("house").equals(it.picked()));
    claim("hidden-single.pattern", it -> it.placesAre("house", "cell"));
    claim("hidden-single.why.last", it -> gaps(it).size() == 1);
    claim("hidden-single.why.seen", it -> it.isWrittenIn("blockers") && unblocked(it).isEmpty());
    claim("hidden-single.why.both", it -> it.isWrittenIn("blockers") && restWentEarlier(it));
    claim("hidden-single.why.earlier", it -> it.cells("blockers").isEmpty() && restWentEarlier(it));
    claim("hidden-single.placed", it -> it.isWrittenIn("cell") && it.within("cell", "house"));
    claim(
        "hidden-single.several",
        it -> it.placesAre("house", "cells") && it.cells("cells").size() > 1);
    claim("hidden-single.which-digit", it -> it.isPicked("cell"));
    claim(
        "hidden-single.not-alone",
        it ->
            it.isPicked("cell")
                && it.geometry().housesHolding(it.picked()).stream()
                    .filter(
                        house ->
                            it.cited().houses().isEmpty() || it.cited().houses().contains(house))
                    .allMatch(house -> it.board().places(it.digit(), house).size() > 1));
    claim(
        "hidden-single.rival",
        it ->
            it.fits("cell")
                && it.within("cell", "house")
                && it.meetsPattern("house")
                && !it.isPicked("cell"));
  }

  private void lockedCandidates() {
    claim("intersection.where.box", it -> it.isKind("base", BOX) && isLocked(it));
    claim("intersection.where.line", it -> it.isKind("cover", BOX) && isLocked(it));
    claim("intersection.digits", SingleClaims::isLocked);
    claim(
        "intersection.pattern",
        it -> it.placesAre("base", "cells") && it.cells("cells").size() > 1);
    claim("intersection.why", SingleClaims::isLocked);
    claim(
        "intersection.other-digit",
        it -> it.objectsTo("other") && it.digit("other") != it.digit() && isLocked(it));
    claim("intersection.places-nothing", it -> it.refusesPlacement() && isLocked(it));
    claim("intersection.own-cell", it -> it.keepsCandidate() && it.within("cell", "cells"));
    claim(
        "intersection.outside",
        it -> it.keepsCandidate() && !it.within("cell", "cover") && !it.sees("cell", "cells"));
  }

  private void wrongLockedCandidates() {
    claim(
        "intersection.not-aligned",
        it -> it.isPicked("cells") && it.housesHolding(it.picked()) < 2);
    claim("intersection.stray", it -> it.straysAre("strays", "base", "cover"));
    claim("intersection.scattered.box", it -> it.isKind("base", BOX) && isScattered(it));
    claim("intersection.scattered.line", it -> !it.isKind("base", BOX) && isScattered(it));
    claim(
        "intersection.single",
        it -> it.placesAre("base", "cells") && it.cells("cells").size() == 1);
  }

  private static CellSet gaps(SentenceOnBoard said) {
    return said.cells("house").and(said.board().emptyCells());
  }

  private static boolean listsSeveralGaps(SentenceOnBoard said) {
    return gaps(said).equals(said.cells("cells"))
        && said.counts("count", "cells")
        && said.count("count") > 1;
  }

  private static boolean accountsForTheRest(SentenceOnBoard said, DigitSet seen, DigitSet earlier) {
    return said.board().digitsIn(said.seeing(said.cells("cell"))).equals(seen)
        && said.geometry().digits().minus(seen).minus(said.candidates("cell")).equals(earlier);
  }

  /** The house's other empty cells that none of the digits named rules out. */
  private static CellSet unblocked(SentenceOnBoard said) {
    return gaps(said).minus(said.picked()).minus(said.seenFromAny(said.cells("blockers")));
  }

  private static boolean restWentEarlier(SentenceOnBoard said) {
    CellSet earlier = said.cells("earlier");
    return !earlier.isEmpty()
        && unblocked(said).equals(earlier)
        && said.places("earlier").isEmpty()
        && !said.seenFromAny(earlier).intersects(said.board().cellsHolding(said.digit()));
  }

  private static boolean isLocked(SentenceOnBoard said) {
    return said.placesAre("base", "cells") && said.within("cells", "cover");
  }

  private static boolean isScattered(SentenceOnBoard said) {
    return said.placesAre("base", "places") && said.housesHolding(said.cells("places")) == 1;
  }
}
