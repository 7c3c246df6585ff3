package sudokututor.core.technique.facts;

import static sudokututor.core.technique.facts.Colours.opposite;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;

/** The sentences of colouring. A candidate has a colour only once a sentence has given it one. */
final class ColouringClaims extends Claims {
  ColouringClaims() {
    hints();
    painting();
    outcomes();
    objections();
    wrongPicks();
  }

  private void hints() {
    claim("simple-colouring.where", it -> startsAreLinked(it, 1, false));
    claim(
        "simple-colouring.digits",
        it -> startsAreLinked(it, 1, false) && it.digits("digits").size() == 1);
    claim("simple-colouring.pattern", it -> isCluster(it, it.cells("cells"), false));
    claim("multi-colouring.where", it -> startsAreLinked(it, 2, false) && areTwoClusters(it));
    claim(
        "multi-colouring.digits",
        it -> startsAreLinked(it, 2, false) && it.digits("digits").size() == 1);
    claim("multi-colouring.pattern", ColouringClaims::areTwoClusters);
    claim("3d-medusa.where", it -> startsAreLinked(it, 1, true));
    claim(
        "3d-medusa.digits",
        it ->
            startsAreLinked(it, 1, true)
                && it.candidates("cells").containsAll(it.digits("digits")));
    claim("3d-medusa.pattern", it -> isCluster(it, it.cells("cells"), true));
    claim("colouring.aim.trap", it -> findsTrap(it));
    claim(
        "colouring.aim.false-colour",
        it -> !findsTrap(it) && it.picked().containsAll(cellsOf(it.about())));
  }

  private void painting() {
    claim("colouring.start", it -> startsCluster(it) && colours(it).members().isEmpty());
    claim("colouring.start-again", it -> startsCluster(it) && !colours(it).members().isEmpty());
    claim(
        "narration.paint.house",
        it -> {
          CellSet other =
              it.places(it.digits("digits"), it.cells("house")).minus(it.cells("cells"));
          return it.within("cells", "house")
              && other.size() == 1
              && takesColourFrom(it, new Candidate(other.first(), it.digit("digits")));
        });
    claim(
        "narration.paint.cell",
        it -> {
          DigitSet other = it.candidates("cells").minus(it.digits("digits"));
          return other.size() == 1
              && takesColourFrom(it, new Candidate(it.cell("cells"), other.first()));
        });
    claim(
        "colouring.either",
        it ->
            opposite(it.word("one")).equals(it.word("other"))
                && !colours(it).members(it.word("one")).isEmpty()
                && !colours(it).members(it.word("other")).isEmpty());
  }

  private void outcomes() {
    claim(
        "colouring.trap",
        it ->
            oneIsTrue(it)
                && hasColour(it, "first", "one")
                && hasColour(it, "second", "other")
                && clash(it, "target", "first")
                && clash(it, "target", "second"));
    claim(
        "colouring.trap.more",
        it ->
            oneIsTrue(it)
                && !Colours.markedForRemoval(it).isEmpty()
                && Colours.markedForRemoval(it).stream()
                    .allMatch(
                        gone ->
                            it.cells("cells").contains(gone.cell())
                                && clashesWithBoth(it, colours(it), gone)));
    claim("colouring.clash.house", it -> clashInOneColour(it) && seesSecond(it));
    claim("colouring.clash.cell", it -> clashInOneColour(it) && !seesSecond(it));
    claim("colouring.emptied", ColouringClaims::emptiesCell);
    claim(
        "colouring.clusters-clash",
        it ->
            hasColour(it, "first", "near")
                && hasColour(it, "second", "far")
                && seesSecond(it)
                && Set.of(opposite(it.word("near")), opposite(it.word("far")))
                    .equals(Set.of(it.word("one"), it.word("other"))));
    claim(
        "colouring.sees-both.first",
        it -> hasColour(it, "first", "colour") && hasColour(it, "second", "one") && seesSecond(it));
    claim(
        "colouring.sees-both.second",
        it ->
            hasColour(it, "first", "colour")
                && hasColour(it, "second", "other")
                && seesSecond(it)
                && oneIsTrue(it)
                && colours(it).rulesOut(it.word("one"), it.word("colour")));
  }

  private void objections() {
    claim(
        "colouring.spared.not-placed",
        it -> it.targetIsPlacement() && namesTarget(it) && !isOppositeOfFalseColour(it));
    claim(
        "colouring.spared.not-trapped",
        it ->
            !it.targetIsPlacement()
                && namesTarget(it)
                && !clashesWithBoth(it, Colours.markedIn(it.beat()), it.target().candidate()));
    claim(
        "colouring.spared.not-false",
        it ->
            !it.targetIsPlacement()
                && namesTarget(it)
                && isFalse(it, it.word("colour"))
                && !Colours.markedIn(it.beat()).has(it.target().candidate(), it.word("colour")));
  }

  private void wrongPicks() {
    claim("colouring.keep-going", it -> !it.picked().isEmpty() && it.pickedIsNoInstance());
    claim(
        "colouring.unlinked",
        it ->
            it.isPicked("cells")
                && links(it).candidates(it.picked(), it.digits("digits")).stream()
                    .allMatch(end -> links(it).inHouses(end).isEmpty()));
    claim(
        "colouring.weak", it -> it.fits("extra") && it.placesAre("house", "from", "cell", "extra"));
    claim(
        "colouring.stray",
        it ->
            it.amongPicked("cell")
                && Colours.markedIn(it.beat()).members().stream()
                    .flatMap(end -> links(it).inHouses(end).stream())
                    .noneMatch(end -> end.cell().equals(it.cell("cell"))));
    for (String technique : List.of("simple-colouring", "multi-colouring", "3d-medusa")) {
      claim(
          technique + ".idle",
          it ->
              it.pickedIsNoInstance()
                  && CellSet.of(
                          Colours.markedIn(it.beat()).members().stream()
                              .map(Candidate::cell)
                              .toList())
                      .containsAll(it.picked()));
    }
  }

  private static Colours colours(SentenceOnBoard said) {
    return said.reader().colours();
  }

  private static StrongLinks links(SentenceOnBoard said) {
    return new StrongLinks(said.board());
  }

  private static CellSet cellsOf(List<Conclusion> conclusions) {
    return CellSet.of(conclusions.stream().map(Conclusion::cell).toList());
  }

  private static boolean startsAreLinked(SentenceOnBoard said, int count, boolean throughCells) {
    return said.cells("starts").size() == count
        && said.cells("starts").stream()
            .allMatch(
                start ->
                    links(said).candidates(CellSet.of(start), said.digits("digits")).stream()
                        .anyMatch(
                            end ->
                                !(throughCells ? links(said).all(end) : links(said).inHouses(end))
                                    .isEmpty()));
  }

  private static boolean isCluster(SentenceOnBoard said, CellSet cells, boolean throughCells) {
    return links(said).candidates(CellSet.of(cells.first()), said.digits("digits")).stream()
        .anyMatch(start -> links(said).cluster(start, cells, throughCells).equals(cells));
  }

  private static boolean areTwoClusters(SentenceOnBoard said) {
    Candidate start = new Candidate(said.cell("cells"), said.digit("digits"));
    return isCluster(said, said.cells("cells"), false)
        && isCluster(said, said.cells("others"), false)
        && !links(said)
            .cluster(start, said.board().emptyCells(), false)
            .intersects(said.cells("others"));
  }

  /** Whether the text goes on to catch every one of its targets between two colours. */
  private static boolean findsTrap(SentenceOnBoard said) {
    return !said.about().isEmpty()
        && said.argument().anyMatch(each -> each.key().equals("colouring.trap"));
  }

  private static boolean startsCluster(SentenceOnBoard said) {
    Candidate start = Clauses.candidate(said.part("start"));
    return said.board().has(start)
        && !colours(said).isPainted(start)
        && colours(said).members(said.word("colour")).isEmpty()
        && colours(said).members(opposite(said.word("colour"))).isEmpty();
  }

  private static boolean takesColourFrom(SentenceOnBoard said, Candidate partner) {
    Candidate end = Clauses.candidate(said);
    return said.board().has(end)
        && !colours(said).isPainted(end)
        && colours(said).has(partner, opposite(said.word("colour")));
  }

  private static boolean oneIsTrue(SentenceOnBoard said) {
    return colours(said).oneIsTrue(said.word("one"), said.word("other"));
  }

  private static boolean hasColour(SentenceOnBoard said, String candidate, String colour) {
    return colours(said).has(Clauses.candidate(said.part(candidate)), said.word(colour));
  }

  private static boolean clash(SentenceOnBoard said, String one, String other) {
    return Clauses.candidate(said.part(one))
        .clashesWith(Clauses.candidate(said.part(other)), said.geometry());
  }

  private static boolean seesSecond(SentenceOnBoard said) {
    return clash(said, "first", "second")
        && said.part("first").digit("digits") == said.part("second").digit("digits");
  }

  private static boolean clashInOneColour(SentenceOnBoard said) {
    return hasColour(said, "first", "colour")
        && hasColour(said, "second", "colour")
        && clash(said, "first", "second");
  }

  private static boolean clashesWithBoth(SentenceOnBoard said, Colours colours, Candidate target) {
    return colours.clashes(target, said.word("one"), said.geometry())
        && colours.clashes(target, said.word("other"), said.geometry());
  }

  private static boolean emptiesCell(SentenceOnBoard said) {
    List<Candidate> witnesses = said.parts("witnesses").stream().map(Clauses::candidate).toList();
    return said.haveJust("cell", "digits")
        && witnesses.stream().allMatch(it -> colours(said).has(it, said.word("colour")))
        && links(said).candidates(said.cells("cell"), said.digits("digits")).stream()
            .allMatch(
                option ->
                    witnesses.stream().anyMatch(it -> it.clashesWith(option, said.geometry())));
  }

  private static boolean namesTarget(SentenceOnBoard said) {
    return Clauses.candidate(said.part("target")).equals(said.target().candidate());
  }

  private static boolean isFalse(SentenceOnBoard said, String colour) {
    List<Candidate> members = Colours.markedIn(said.beat()).members(colour);
    return !members.isEmpty()
        && said.step().conclusions().stream()
            .map(Conclusion::candidate)
            .toList()
            .containsAll(members);
  }

  private static boolean isOppositeOfFalseColour(SentenceOnBoard said) {
    return Stream.of("A", "B", "C", "D")
        .anyMatch(
            colour ->
                Colours.markedIn(said.beat()).has(said.target().candidate(), colour)
                    && isFalse(said, opposite(colour)));
  }
}
