package sudokututor.core.technique.facts;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;

import java.util.List;
import java.util.stream.IntStream;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.reasoning.Literal;

/** The sentences of the wings and the remote pairs. */
final class WingClaims extends Claims {
  WingClaims() {
    assertNothing(
        "xy-wing.counts",
        "xyz-wing.counts",
        "wxyz-wing.counts",
        "m-wing.counts",
        "remote-pair.counts",
        "chute-remote-pair.counts");
    pivotWings();
    wrongWings();
    wxyzWings();
    wWings();
    mWings();
    chutePairs();
    remotePairs();
    wrongRemotePairs();
  }

  private void pivotWings() {
    claim(
        "xy-wing.where",
        it -> hasPivot(it) && it.within("pivot", "house") && it.candidates("pivot").size() == 2);
    claim(
        "xyz-wing.where",
        it -> hasPivot(it) && it.within("pivot", "house") && it.candidates("pivot").size() == 3);
    claim(
        "wing.pivot.digits",
        it ->
            hasPivot(it)
                && it.within("pivot", "house")
                && it.board().candidates(it.picked()).equals(it.digits("digits")));
    claim(
        "wing.pivot.pattern",
        it ->
            hasPivot(it)
                && it.haveJust("first", "firstDigits")
                && it.haveJust("second", "secondDigits"));
    claim(
        "xy-wing.misfit",
        it ->
            isPivotOf(it, 2)
                && !(pincersDiffer(it)
                    && it.candidates("pivot", "pincers").size() == 3
                    && it.cells("pincers").stream()
                        .noneMatch(
                            cell -> it.board().candidates(cell).equals(it.digits("digits")))));
    claim(
        "xyz-wing.misfit",
        it -> isPivotOf(it, 3) && !(pincersDiffer(it) && it.haveJust("pincers", "digits")));
    claim("xyz-wing.pivot-size", it -> isPivotOf(it, 2));
  }

  private void wrongWings() {
    claim(
        "wing.count",
        it ->
            it.amongPicked("cell")
                && it.candidates("cell").size() == it.count("count")
                && breaksCountRule(it));
    claim(
        "wing.other-pair",
        it ->
            it.haveJust("first", "pair")
                && it.haveJust("cell", "digits")
                && !it.haveJust("cell", "pair"));
    claim(
        "wing.too-many-digits",
        it -> it.haveJust("cells", "digits") && it.digits("digits").size() > it.count("size"));
    claim("wing.one-house", it -> it.isPicked("cells") && it.within("cells", "house"));
    claim("wing.no-pivot", it -> it.isPicked("cells") && pivots(it, it.picked()).isEmpty());
  }

  private void wxyzWings() {
    claim("wxyz-wing.where", it -> pivots(it, it.cells("cells")).intersects(it.cells("house")));
    claim("wxyz-wing.digits", it -> it.meetsPattern("house") && it.haveJust("cells", "digits"));
    claim(
        "wxyz-wing.pattern",
        it ->
            it.haveJust("cells", "digits")
                && it.digits("digits").size() == 4
                && it.housesHolding(it.cells("cells")) == 0);
    claim("wxyz-wing.once", it -> it.placesAre("cells", "places") && it.within("places", "house"));
    claim(
        "wxyz-wing.count",
        it ->
            it.cells("cells").size() == 4
                && it.digits("others").size() == 3
                && free(it).equals(it.digits("free"))
                && it.candidates("cells").minus(it.digits("others")).equals(it.digits("free")));
    claim(
        "wxyz-wing.two-free",
        it -> free(it).equals(it.digits("free")) && it.digits("free").size() > 1);
    claim("wxyz-wing.none-free", it -> it.isPicked("cells") && free(it).isEmpty());
    claim(
        "wxyz-wing.smaller",
        it ->
            it.haveJust("cells", "digits")
                && it.digits("digits").size() <= it.cells("cells").size());
  }

  private void wWings() {
    claim(
        "w-wing.where",
        it -> areTwins(it) && it.cells("box").intersects(it.cells("first", "second")));
    claim("w-wing.digits", it -> areTwins(it) && isBridged(it));
    claim("w-wing.pattern", it -> areTwins(it) && isBridged(it));
    claim(
        "w-wing.no-twins",
        it ->
            it.isPicked("cells")
                && it.picked().size() == 4
                && WingShapes.twins(it.board(), it.picked()).isEmpty());
    claim(
        "w-wing.no-link",
        it ->
            areTwins(it)
                && it.geometry().houses().stream()
                    .noneMatch(
                        house ->
                            it.digits("digits").stream()
                                .anyMatch(digit -> bridges(it, it.board().places(digit, house)))));
    claim(
        "w-wing.third-place",
        it -> it.straysAre("more", "house", "link") && it.within("link", "house"));
    claim("w-wing.unseen", it -> it.placesAre("house", "link") && !bridges(it, it.cells("link")));
    claim(
        "w-wing.not-a-link",
        it ->
            areTwins(it)
                && it.geometry().housesHolding(it.cells("link")).stream()
                    .noneMatch(
                        house ->
                            it.digits("digits").stream()
                                .anyMatch(
                                    digit ->
                                        it.board().places(digit, house).equals(it.cells("link")))));
  }

  private void mWings() {
    claim("m-wing.where", it -> it.within("start", "box") && isMWing(it));
    claim("m-wing.digits", WingClaims::isMWing);
    claim("m-wing.pattern", WingClaims::isMWing);
    claim(
        "m-wing.no-pair",
        it ->
            it.isPicked("cells")
                && it.picked().stream().noneMatch(cell -> it.board().candidates(cell).size() == 2));
    claim(
        "m-wing.no-shape",
        it -> it.isPicked("cells") && WingShapes.mWings(it.board(), it.picked()).isEmpty());
  }

  private void chutePairs() {
    claim("chute-remote-pair.where", it -> areTwins(it) && isChute(it));
    claim("chute-remote-pair.digits", it -> areTwins(it) && isChute(it));
    claim(
        "chute-remote-pair.pattern",
        it ->
            areTwins(it)
                && namesUnseen(it)
                && !it.digits("missing").isEmpty()
                && it.digits("digits").minus(present(it)).containsAll(it.digits("missing")));
    claim(
        "chute-remote-pair.not-remote",
        it ->
            it.sees("first", "second")
                && it.eachIs("first", "digits")
                && it.eachIs("second", "digits"));
    claim(
        "chute-remote-pair.no-chute",
        it ->
            it.isPicked("first", "second")
                && WingShapes.thirdBox(it.board(), it.picked()).isEmpty());
    claim(
        "chute-remote-pair.both-there",
        it -> namesUnseen(it) && present(it).containsAll(it.digits("digits")));
  }

  private void remotePairs() {
    claim("remote-pair.where", it -> isChain(it) && it.within("start", "box"));
    claim("remote-pair.digits", it -> isChain(it) && it.counts("size", "path"));
    claim("remote-pair.pattern", WingClaims::isChain);
    claim(
        "remote-pair.either-way",
        it ->
            isChain(it)
                && it.digits("digits").contains(it.digit("other"))
                && it.reader()
                    .knows(
                        new Literal(
                            it.cells("start"), it.digits("digits").minus(it.digits("other")), true))
                && it.cells("even").stream()
                    .allMatch(
                        cell ->
                            it.reader()
                                .knows(new Literal(CellSet.of(cell), it.digits("other"), true))));
    claim("remote-pair.which-way", it -> it.objectsTo("digit") && isChain(it));
    claim(
        "remote-pair.unseen",
        it ->
            it.keepsCandidate()
                && isChain(it)
                && (it.blind("cell", "even") || it.blind("cell", "odd")));
    claim(
        "remote-pair.other-digit",
        it -> it.objectsTo("digit") && isChain(it) && !it.digits("digits").contains(it.digit()));
  }

  private void wrongRemotePairs() {
    claim("remote-pair.apart", it -> !chainedTo(it, it.cells("first")).contains(it.cell("cell")));
    claim("remote-pair.three", it -> it.isPicked("cells") && it.picked().size() == 3);
    claim("remote-pair.odd", it -> it.picked().size() % 2 == 1 && it.picked().size() > 3);
    claim("remote-pair.no-order", it -> it.isPicked("cells") && it.pickedIsNoInstance());
    claim("remote-pair.more", it -> it.isPicked("cells") && it.eachIs("cells", "digits"));
  }

  private static boolean hasPivot(SentenceOnBoard said) {
    return said.haveJust("pivot", "choices")
        && said.sees("pivot", "first")
        && said.sees("pivot", "second");
  }

  private static boolean isPivotOf(SentenceOnBoard said, int size) {
    return said.haveJust("pivot", "digits")
        && said.digits("digits").size() == size
        && said.sees("pivot", "pincers");
  }

  private static boolean pincersDiffer(SentenceOnBoard said) {
    return said.cells("pincers").stream()
            .map(said.board()::candidates)
            .filter(digits -> digits.size() == 2)
            .distinct()
            .count()
        == 2;
  }

  private static boolean breaksCountRule(SentenceOnBoard said) {
    int count = said.count("count");
    return switch (said.part("rule").key()) {
      case "wxyz-wing.counts" -> count < 2 || count > 4;
      default -> count != 2;
    };
  }

  private static CellSet pivots(SentenceOnBoard said, CellSet cells) {
    return cells.filter(cell -> said.seeing(cells.without(cell)).contains(cell));
  }

  private static DigitSet free(SentenceOnBoard said) {
    return WingShapes.free(said.board(), said.cells("cells"));
  }

  private static boolean areTwins(SentenceOnBoard said) {
    return said.haveJust("first", "digits")
        && !WingShapes.twins(said.board(), said.cells("first", "second")).isEmpty();
  }

  private static boolean bridges(SentenceOnBoard said, CellSet link) {
    return WingShapes.bridges(said.board(), link, said.cells("first", "second"));
  }

  private static boolean isBridged(SentenceOnBoard said) {
    return said.digits("digits").contains(said.digit("linking"))
        && said.places(said.digits("linking"), said.cells("house")).equals(said.cells("link"))
        && bridges(said, said.cells("link"));
  }

  private static boolean isMWing(SentenceOnBoard said) {
    return said.haveJust("start", "digits")
        && said.digits("kept", "carried").equals(said.digits("digits"))
        && said.sees("start", "near")
        && said.places(said.digits("carried"), said.cells("first"))
            .equals(said.cells("near", "corner"))
        && said.places(said.digits("kept"), said.cells("second"))
            .equals(said.cells("corner", "end"));
  }

  private static boolean isChute(SentenceOnBoard said) {
    CellSet chute = said.cells("chute");
    return said.isKind("chute", BOX)
        && chute.containsAll(said.cells("first", "second", "box"))
        && (said.spread(chute, ROW) == said.geometry().boxRows()
            || said.spread(chute, COLUMN) == said.geometry().boxColumns());
  }

  private static boolean namesUnseen(SentenceOnBoard said) {
    CellSet twins = said.cells("first", "second");
    return WingShapes.thirdBox(said.board(), twins).containsAll(said.houses("box"))
        && said.cells("box").minus(said.seenFromAny(twins)).equals(said.cells("unseen"));
  }

  private static DigitSet present(SentenceOnBoard said) {
    return WingShapes.present(said.board(), said.cells("unseen"));
  }

  /** Each cell has the pair and sees the next, and the two groups take turns. */
  private static boolean isChain(SentenceOnBoard said) {
    List<Cell> path = said.path("path");
    return said.digits("digits").size() == 2
        && said.eachIs("path", "digits")
        && path.get(0).equals(said.cell("start"))
        && said.cells("odd").size() + said.cells("even").size() == path.size()
        && IntStream.range(0, path.size())
            .allMatch(
                at ->
                    said.cells(at % 2 == 0 ? "odd" : "even").contains(path.get(at))
                        && (at == 0 || said.geometry().sees(path.get(at - 1), path.get(at))));
  }

  private static CellSet chainedTo(SentenceOnBoard said, CellSet reached) {
    CellSet more =
        reached.or(
            said.seenFromAny(reached)
                .filter(cell -> said.board().candidates(cell).equals(said.digits("digits"))));
    return more.equals(reached) ? reached : chainedTo(said, more);
  }
}
