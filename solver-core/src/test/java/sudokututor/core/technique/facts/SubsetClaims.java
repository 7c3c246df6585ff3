package sudokututor.core.technique.facts;

import static sudokututor.core.technique.Definition.subsets;

import java.util.List;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;

/** The sentences of naked and hidden sets. */
final class SubsetClaims extends Claims {
  SubsetClaims() {
    nakedSets();
    wrongNakedSets();
    hiddenSets();
    wrongHiddenSets();
  }

  private void nakedSets() {
    claim("naked-set.where", it -> it.within("cells", "house"));
    claim("naked-set.digits", it -> it.within("cells", "house") && isNaked(it));
    claim("naked-set.pattern.alike", it -> isNaked(it) && it.eachIs("cells", "digits"));
    claim("naked-set.pattern.mixed", it -> isNaked(it) && !it.eachIs("cells", "digits"));
    claim("naked-set.why.pair", it -> it.count("size") == 2 && clearsHouses(it));
    claim("naked-set.why", it -> it.count("size") > 2 && clearsHouses(it));
    claim("naked-set.places-nothing", it -> it.refusesPlacement() && isNaked(it));
    claim(
        "naked-set.own-cell",
        it -> it.keepsCandidate() && it.within("cell", "cells") && it.fits("cell"));
    claim(
        "naked-set.other-digit",
        it -> it.objectsTo("digit") && isNaked(it) && !it.digits("digits").contains(it.digit()));
    claim(
        "naked-set.outside",
        it ->
            it.keepsCandidate()
                && it.inEach("cells", "houses")
                && !it.within("cell", "houses")
                && !it.sees("cell", "cells"));
  }

  private void wrongNakedSets() {
    claim(
        "naked-set.absent",
        it -> it.lack("cells", "digits") && it.picked().size() == it.count("size"));
    claim(
        "naked-set.extra",
        it ->
            it.candidates("cell").containsAll(it.digits("extra"))
                && it.picked().size() == it.count("size")
                && it.board().candidates(it.picked()).equals(it.digits("digits"))
                && hasTooManyDigits(it));
    claim("naked-set.too-many", it -> it.haveJust("cells", "digits") && hasTooManyDigits(it));
    claim(
        "naked-set.not-those-digits",
        it ->
            !it.digits("extra").isEmpty()
                && it.candidates("cell").minus(it.digits("digits")).equals(it.digits("extra")));
    claim(
        "naked-set.not-in-house",
        it ->
            it.places(it.digits("digits"), it.cells("house"))
                    .filter(cell -> it.digits("digits").containsAll(it.board().candidates(cell)))
                    .size()
                < it.count("size"));
    claim("naked-set.more", it -> isPartial(it) && canGrow(it));
    claim("naked-set.dead-end", it -> isPartial(it) && !canGrow(it));
  }

  private void hiddenSets() {
    claim("hidden-set.where", it -> it.within("cells", "house"));
    claim("hidden-set.digits", SubsetClaims::isHidden);
    claim("hidden-set.pattern", SubsetClaims::isHidden);
    claim("hidden-set.why.pair", it -> isHidden(it) && it.count("size") == 2);
    claim("hidden-set.why", it -> isHidden(it) && it.count("size") > 2);
    claim("hidden-set.places-nothing", it -> it.refusesPlacement() && isHidden(it));
    claim(
        "hidden-set.own-digit",
        it ->
            it.keepsCandidate()
                && it.digits("digits").contains(it.digit())
                && it.within("cell", "cells"));
    claim("hidden-set.outside", it -> it.objectsTo("digit") && !it.within("cell", "cells"));
  }

  private void wrongHiddenSets() {
    claim("hidden-set.absent", it -> it.lack("cells", "digits"));
    claim("hidden-set.stray", it -> it.straysAre("strays", "house", "cells"));
    claim(
        "hidden-set.too-many-digits",
        it -> it.cited().digits().equals(it.digits("digits")) && hasTooManyDigits(it));
    claim(
        "hidden-set.too-many-places",
        it ->
            it.places(it.digits("digits"), it.cells("house")).equals(it.cells("cells"))
                && it.counts("count", "cells")
                && it.count("count") > it.count("size"));
  }

  private static boolean isNaked(SentenceOnBoard said) {
    return said.haveJust("cells", "digits")
        && said.counts("size", "cells")
        && said.counts("size", "digits");
  }

  private static boolean clearsHouses(SentenceOnBoard said) {
    return isNaked(said)
        && said.inEach("cells", "houses")
        && said.removesOnly(said.digits("digits"), said.cells("houses").minus(said.cells("cells")));
  }

  private static boolean hasTooManyDigits(SentenceOnBoard said) {
    return said.counts("count", "digits") && said.count("count") > said.count("size");
  }

  private static boolean isPartial(SentenceOnBoard said) {
    return said.isPicked("cells")
        && said.haveJust("cells", "digits")
        && said.picked().size() + said.count("missing") == said.count("size");
  }

  private static boolean canGrow(SentenceOnBoard said) {
    List<Cell> others = said.seeing(said.picked()).and(said.board().emptyCells()).toList();
    return subsets(others, said.count("missing")).stream()
        .map(more -> said.picked().or(CellSet.of(more)))
        .anyMatch(
            cells ->
                said.housesHolding(cells) > 0
                    && said.board().candidates(cells).size() <= said.count("size"));
  }

  private static boolean isHidden(SentenceOnBoard said) {
    return said.candidates("house").containsAll(said.digits("digits"))
        && said.places(said.digits("digits"), said.cells("house")).equals(said.cells("cells"))
        && said.counts("size", "cells")
        && said.counts("size", "digits");
  }
}
