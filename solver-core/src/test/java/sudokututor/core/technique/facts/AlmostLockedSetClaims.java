package sudokututor.core.technique.facts;

import static sudokututor.core.technique.Definition.subsets;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.explain.Mark;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.reasoning.Literal;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.Definition;

/** The sentences of the techniques that use almost locked sets. */
final class AlmostLockedSetClaims extends Claims {
  AlmostLockedSetClaims() {
    linkedSets();
    wrongPicks();
    wrongSets();
    blossoms();
    alignedPairs();
  }

  private void linkedSets() {
    claim(
        "als.set.described", it -> it.haveJust("cells", "digits") && isSet(it, it.cells("cells")));
    claim("als-xz.pattern", it -> sets(it).size() == 2);
    claim("als-xy-wing.pattern", it -> sets(it).size() == 3 && isRow(it));
    claim("als-chain.pattern", it -> sets(it).size() == it.count("count") && isRow(it));
    for (String name : List.of("als-xz", "als-xy-wing", "als-chain")) {
      claim(
          name + ".where",
          it ->
              ends(it)
                  .allMatch(
                      set ->
                          it.houses("houses").stream()
                              .anyMatch(house -> house.cells().containsAll(set))));
      claim(
          name + ".digits",
          it ->
              followsLinks(it)
                  && ends(it)
                      .allMatch(
                          set -> it.board().candidates(set).containsAll(it.digits("shared"))));
    }
    for (String part : List.of("digits", "links")) {
      claim(
          "als-xz.double." + part,
          it ->
              it.digits("links").size() == 2
                  && links(it, sets(it).get(0), sets(it).get(1)).containsAll(it.digits("links")));
    }
    claim(
        "als.overlap",
        it ->
            !it.cells("cells").isEmpty()
                && it.cells("cells").stream()
                    .allMatch(
                        cell -> sets(it).stream().filter(set -> set.contains(cell)).count() > 1));
    claim(
        "als.another-way",
        it ->
            !it.about().isEmpty()
                && (it.reader().isFollowing()
                    ? !it.about().stream().map(Literal::of).allMatch(it.reader()::hasShown)
                    : it.about().size() > 1));
  }

  private void wrongPicks() {
    claim(
        "als.too-few",
        it ->
            it.occasion().instances().get().stream()
                    .allMatch(step -> step.citation().cells().size() > it.picked().size())
                && it.picked().size() < 6);
    claim("als.not-yet", SentenceOnBoard::pickedIsNoInstance);
    claim("als.absent", it -> it.lack("cells", "digits"));
    claim(
        "als.scattered",
        it ->
            it.picked().size() > 6 * it.count("most")
                || !fitsInHouses(it, it.picked(), it.count("most")));
    claim(
        "als.idle",
        it -> it.amongPicked("cells") && holdsInstance(it, it.picked().minus(it.cells("cells"))));
    claim("als.heap", it -> it.picked().size() > 4 && it.pickedIsNoInstance());
  }

  private void wrongSets() {
    claim(
        "als.flaw.not-a-set",
        it ->
            it.haveJust("cells", "digits")
                && it.counts("count", "digits")
                && it.cells("cells").size() + 1 == it.count("needed")
                && it.count("count") != it.count("needed"));
    claim("als.flaw.no-split", it -> !splits(it, it.picked(), it.count("most")));
    claim(
        "als.flaw.few-sets",
        it ->
            markedSets(it).size() == it.count("count")
                && splits(it, it.picked(), it.count("count")));
    claim(
        "als.flaw.nothing-shared",
        it ->
            it.isPicked("one", "other")
                && it.candidates("one").and(it.candidates("other")).isEmpty());
    claim(
        "als.flaw.not-a-link",
        it ->
            it.fits("strangers")
                && it.amongPicked("strangers")
                && it.housesHolding(it.cells("strangers")) == 0);
    claim("als.flaw.only-link", it -> namesLinks(it, 1) && it.digits("shared").isEmpty());
    claim("als.flaw.no-target", it -> namesLinks(it, 1) && removesNone(it, "shared"));
    claim("als.flaw.spent", it -> namesLinks(it, 2) && removesNone(it, "links"));
    claim("als.flaw.loose-ends", it -> splits(it, it.picked(), 6) && it.pickedIsNoInstance());
  }

  private void blossoms() {
    claim(
        "death-blossom.where",
        it ->
            it.cells("house").containsAll(it.sentenceWith("stem").cells("stem"))
                && it.sentenceWith("stem").candidates("stem").size() == it.count("count"));
    claim(
        "death-blossom.digits",
        it ->
            hasPetals(it)
                && sets(it).stream()
                    .allMatch(set -> it.board().candidates(set).containsAll(it.digits("shared"))));
    claim("death-blossom.pattern", it -> it.haveJust("stem", "digits") && hasPetals(it));
    claim(
        "death-blossom.bare",
        it ->
            !it.digits("digits").isEmpty()
                && it.candidates("stem").containsAll(it.digits("digits"))
                && withPetal(it, pickedSets(it)).and(it.digits("digits")).isEmpty());
    claim(
        "death-blossom.no-target",
        it ->
            withPetal(it, pickedSets(it)).equals(it.candidates("stem")) && it.pickedIsNoInstance());
  }

  private void alignedPairs() {
    String name = "aligned-pair-exclusion";
    claim(
        name + ".where",
        it -> it.cells("house").containsAll(it.sentenceWith("pair").cells("pair")));
    claim(name + ".digits", it -> it.cells("pair").size() == 2 && !it.places("pair").isEmpty());
    claim(
        name + ".pattern",
        it ->
            it.housesHolding(it.cells("pair")) > 0
                && sets(it).stream().allMatch(it.seeing(it.cells("pair"))::containsAll));
    claim(
        name + ".try",
        it ->
            it.fits("cell")
                && it.sees("cell", "partner")
                && it.candidates("partner").without(it.digit()).equals(it.digits("options")));
    claim(name + ".empties", it -> starves(it) && it.cells("cells").size() == 1);
    claim(
        name + ".starves",
        it ->
            starves(it)
                && it.counts("size", "cells")
                && it.count("left") == it.digits("digits").size() - 2);
    claim(
        name + ".none-left",
        it -> ruledOutSoFar(it).containsAll(it.candidates("partner").without(it.digit())));
    claim(
        name + ".survives",
        it ->
            it.fits("cell")
                && it.candidates("partner").without(it.digit()).containsAll(it.digits("with"))
                && pickedSets(it).stream()
                    .filter(it.seeing(it.cells("cell", "partner"))::containsAll)
                    .noneMatch(
                        set ->
                            set.size() <= 3
                                && it.board()
                                    .candidates(set)
                                    .containsAll(it.digits("digit", "with"))));
    claim(
        name + ".outside",
        it -> it.cell("cell").equals(it.target().cell()) && !it.within("cell", "pair"));
    claim(
        name + ".shape",
        it ->
            subsets(it.picked().toList(), 2).stream()
                .noneMatch(
                    two ->
                        two.stream()
                            .allMatch(
                                cell -> it.seeing(it.picked().without(cell)).contains(cell))));
  }

  private static boolean isSet(SentenceOnBoard said, CellSet cells) {
    return said.housesHolding(cells) > 0
        && said.board().candidates(cells).size() == cells.size() + 1;
  }

  /** The sets that the sentence describes, or else those that its text does first. */
  private static List<CellSet> sets(SentenceOnBoard said) {
    return (said.has("sets") ? said : said.sentenceWith("sets"))
        .parts("sets").stream().map(it -> it.cells("cells")).toList();
  }

  private static Stream<CellSet> ends(SentenceOnBoard said) {
    List<CellSet> sets = sets(said);
    return Stream.of(sets.get(0), sets.get(sets.size() - 1));
  }

  /** The digits that both sets have and only one can use. */
  private static DigitSet links(SentenceOnBoard said, CellSet one, CellSet other) {
    Board board = said.board();
    return DigitSet.of(
        board.candidates(one).and(board.candidates(other)).stream()
            .filter(
                digit ->
                    said.seeing(one.and(board.places(digit)))
                        .containsAll(other.and(board.places(digit))))
            .toArray());
  }

  private static boolean isRow(SentenceOnBoard said) {
    List<CellSet> sets = sets(said);
    return IntStream.range(1, sets.size())
        .noneMatch(at -> links(said, sets.get(at - 1), sets.get(at)).isEmpty());
  }

  private static boolean followsLinks(SentenceOnBoard said) {
    List<CellSet> sets = sets(said);
    List<String> links = said.items("links");
    return links.size() == sets.size() - 1
        && IntStream.range(0, links.size())
            .allMatch(
                at ->
                    links(said, sets.get(at), sets.get(at + 1))
                        .containsAll(DigitSet.named(links.get(at))));
  }

  private static boolean fitsInHouses(SentenceOnBoard said, CellSet cells, int houses) {
    return cells.isEmpty()
        || (houses > 0
            && said.geometry().housesHolding(CellSet.of(cells.first())).stream()
                .anyMatch(house -> fitsInHouses(said, cells.minus(house.cells()), houses - 1)));
  }

  private static boolean holdsInstance(SentenceOnBoard said, CellSet cells) {
    return Catalogue.get(said.occasion().technique().value())
            .recognise(new Analysis(said.board()), Citation.of(cells))
        instanceof Recognition.Match;
  }

  /** Every almost locked set among the cited cells, but for those with a locked set inside. */
  private static List<CellSet> pickedSets(SentenceOnBoard said) {
    return said.geometry().houses().stream()
        .map(house -> house.cells().and(said.picked()).toList())
        .flatMap(
            cells ->
                IntStream.rangeClosed(1, cells.size())
                    .boxed()
                    .flatMap(size -> subsets(cells, size).stream()))
        .map(CellSet::of)
        .distinct()
        .filter(cells -> isSet(said, cells) && !holdsLockedSet(said, cells))
        .toList();
  }

  private static boolean holdsLockedSet(SentenceOnBoard said, CellSet cells) {
    return IntStream.range(1, cells.size())
        .anyMatch(
            size ->
                subsets(cells.toList(), size).stream()
                    .anyMatch(some -> said.board().candidates(CellSet.of(some)).size() <= size));
  }

  private static boolean splits(SentenceOnBoard said, CellSet cells, int most) {
    return splits(pickedSets(said), cells, most);
  }

  private static boolean splits(List<CellSet> sets, CellSet cells, int most) {
    return cells.isEmpty()
        || (most > 0
            && sets.stream()
                .filter(set -> set.contains(cells.first()) && cells.containsAll(set))
                .anyMatch(set -> splits(sets, cells.minus(set), most - 1)));
  }

  private static List<CellSet> markedSets(SentenceOnBoard said) {
    return said.beat().marks().stream()
        .flatMap(
            mark ->
                mark instanceof Mark.OnCells on && on.role().name().startsWith("GROUP_")
                    ? Stream.of(on.cells())
                    : Stream.empty())
        .toList();
  }

  private static boolean namesLinks(SentenceOnBoard said, int count) {
    List<CellSet> two = markedSets(said);
    DigitSet links = links(said, two.get(0), two.get(1));
    return links.size() == count
        && links.equals(said.digits("links"))
        && said.board()
            .candidates(two.get(0))
            .and(said.board().candidates(two.get(1)))
            .minus(links)
            .equals(said.digits("shared"));
  }

  private static boolean removesNone(SentenceOnBoard said, String gap) {
    return said.digits(gap).stream()
        .allMatch(
            digit ->
                Definition.oneOf(said.board(), said.picked().and(said.board().places(digit)), digit)
                    .isEmpty());
  }

  /** The stem's candidates that would take a digit from one of these sets. */
  private static DigitSet withPetal(SentenceOnBoard said, List<CellSet> sets) {
    CellSet stem = said.cells("stem");
    return sets.stream()
        .filter(set -> !set.intersects(stem))
        .map(set -> links(said, stem, set))
        .reduce(DigitSet.EMPTY, DigitSet::or);
  }

  private static boolean hasPetals(SentenceOnBoard said) {
    return said.amongPicked("stem") && withPetal(said, sets(said)).equals(said.candidates("stem"));
  }

  private static boolean starves(SentenceOnBoard said) {
    return isSet(said, said.cells("cells"))
        && said.haveJust("cells", "digits")
        && said.sees("cell", "cells")
        && said.sees("partner", "cells")
        && !said.digits("options").contains(said.digit())
        && said.digits("digits").containsAll(said.digits("digit", "options"));
  }

  private static DigitSet ruledOutSoFar(SentenceOnBoard said) {
    return said.text().stream()
        .takeWhile(beat -> !beat.equals(said.beat()))
        .flatMap(beat -> said.saying(beat.message()).withAllParts())
        .filter(
            it ->
                it.has("left")
                    && it.cells("cell").equals(said.cells("cell"))
                    && it.digit() == said.digit())
        .map(it -> it.digits("options"))
        .reduce(DigitSet.EMPTY, DigitSet::or);
  }
}
