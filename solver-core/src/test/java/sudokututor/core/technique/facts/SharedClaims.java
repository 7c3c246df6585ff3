package sudokututor.core.technique.facts;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.reasoning.Literal;
import sudokututor.core.reasoning.ReasoningChecker;
import sudokututor.core.technique.Catalogue;

/** The sentences that several families of techniques say. */
final class SharedClaims extends Claims {
  SharedClaims() {
    for (TechniqueId id : Catalogue.full().ids()) {
      assertNothing(id.withArticle().key(), id.definition().key(), id.howToPoint().key());
    }
    claim(
        "technique.look-for",
        it -> it.part("technique").message().equals(it.step().technique().withArticle()));
    statements();
    wrongPicks();
    partialPicks();
    objections();
  }

  private void statements() {
    clauses("statement.clauses", "statement.is", "statement.cannot-be");
    claim(
        "statement.so",
        it ->
            Clauses.conclusions(it.part("clause")).equals(Set.copyOf(it.about()))
                && (!it.reader().isFollowing()
                    || it.about().stream().map(Literal::of).allMatch(it.reader()::hasShown)));
    claim(
        "statement.seen",
        it ->
            it.isWrittenIn("blocker")
                && it.within("blocker", "house")
                && it.within("cell", "house"));
    claim(
        "statement.removed-earlier",
        it ->
            it.board().isEmpty(it.cell("cell"))
                && !it.fits("cell")
                && !it.seeing(it.cells("cell")).intersects(it.board().cellsHolding(it.digit())));
    claim(
        "statement.no-place",
        it ->
            it.places("house").isEmpty()
                && !it.board().digitsIn(it.cells("house")).contains(it.digit()));
    claim(
        "statement.no-candidate",
        it -> it.board().isEmpty(it.cell("cell")) && it.candidates("cell").isEmpty());
    claim("statement.filled", it -> it.isWrittenIn("cell"));
  }

  private void wrongPicks() {
    claim("citation.filled", it -> it.isWrittenIn("cell"));
    claim("citation.placed", it -> it.isWrittenIn("cell") && it.within("cell", "house"));
    claim(
        "citation.outside",
        it -> it.amongPicked("cells") && !it.cells("cells").intersects(it.cells("houses")));
    claim(
        "citation.no-shared-house",
        it -> it.isPicked("cells") && it.housesHolding(it.picked()) == 0);
    claim(
        "citation.too-many-cells",
        it ->
            it.picked().size() == it.count("picked")
                && it.count("picked") > it.count("size")
                && it.occasion().instances().get().stream()
                    .allMatch(step -> step.citation().cells().size() <= it.count("size")));
    claim(
        "citation.several-digits",
        it -> it.cited().digits().equals(it.digits("digits")) && it.digits("digits").size() > 1);
    claim(
        "citation.no-common-digit",
        it ->
            it.isPicked("cells")
                && it.geometry().digits().stream()
                    .noneMatch(digit -> it.board().places(digit).containsAll(it.picked())));
    claim(
        "link.third-place",
        it ->
            it.cells("ends").size() == 2
                && it.fits("ends")
                && it.within("ends", "house")
                && it.straysAre("extra", "house", "ends"));
    claim(
        "listed-pattern.other-digits", it -> it.isPicked("cells") && namesIdleDigits(it, "stray"));
    claim(
        "citation.other-houses",
        it ->
            it.isPicked("cells")
                && it.cited().houses().containsAll(it.houses("houses"))
                && it.instancesHoldingPicked()
                    .noneMatch(whole -> whole.houses().containsAll(it.cited().houses())));
    claim("rare.other-digits", it -> namesIdleDigits(it, "digits"));
  }

  private void partialPicks() {
    claim("citation.vague", it -> it.instancesHoldingPicked().noneMatch(it.cited()::equals));
    claim(
        "citation.which-digit",
        it ->
            it.cited().digits().size() != 1
                && !it.picked().equals(it.board().emptyCells())
                && (mayPassOverPatterns(it)
                    || it.instancesHoldingPicked().map(Citation::digits).distinct().count() > 1));
    claim(
        "citation.more",
        it ->
            it.isPicked("cells")
                && it.count("missing") > 0
                && (mayPassOverPatterns(it)
                    || it.instancesHoldingPicked()
                        .anyMatch(
                            whole ->
                                whole.cells().size() == it.picked().size() + it.count("missing"))));
    claim(
        "citation.spent",
        it ->
            it.isPicked("cells")
                && it.within("cells", "pattern")
                && it.instancesHoldingPicked()
                    .noneMatch(whole -> whole.cells().equals(it.cells("pattern"))));
    claim("citation.none-in-cells", it -> it.isPicked("cells") && hasNoInstance(it));
    claim(
        "citation.none-in-houses",
        it -> it.houses("houses").equals(it.cited().houses()) && hasNoInstance(it));
  }

  private void objections() {
    claim("guaranteed.places-nothing", it -> it.refusesPlacement() && isGuaranteed(it));
    claim(
        "guaranteed.other-digit",
        it ->
            it.objectsTo("digit") && !it.digits("digits").contains(it.digit()) && isGuaranteed(it));
    claim(
        "guaranteed.own-cell",
        it -> it.keepsCandidate() && it.amongPicked("cell") && it.fits("cell"));
    claim(
        "guaranteed.unseen",
        it ->
            it.keepsCandidate()
                && it.blind("cell", "unseen")
                && it.fits("unseen")
                && it.within("unseen", "holders")
                && isGuaranteed(it));
    claim(
        "reason.defeated.elimination",
        it ->
            it.keepsCandidate()
                && isFilling(it)
                && filling(it).stream()
                    .noneMatch(pick -> pick.clashesWith(it.target().candidate(), it.geometry())));
    claim(
        "reason.defeated.placement",
        it ->
            it.refusesPlacement()
                && isFilling(it)
                && !filling(it).contains(it.target().candidate()));
  }

  /** A finder need not list a pattern that has a single in it, and some list only their first. */
  private static boolean mayPassOverPatterns(SentenceOnBoard said) {
    return !Catalogue.isExhaustive(said.occasion().technique())
        || Catalogue.singles().next(said.board()).isPresent();
  }

  private static boolean hasNoInstance(SentenceOnBoard said) {
    return said.instancesHoldingPicked()
        .noneMatch(it -> it.houses().containsAll(said.cited().houses()));
  }

  private static boolean namesIdleDigits(SentenceOnBoard said, String gap) {
    return !said.digits(gap).isEmpty()
        && said.cited().digits().containsAll(said.digits(gap))
        && hasNoInstance(said);
  }

  /** Without the digit in any of the holders, the pattern could not be filled. */
  private static boolean isGuaranteed(SentenceOnBoard said) {
    return said.digits("digits").stream()
        .mapToObj(digit -> new Literal(said.cells("holders"), DigitSet.of(digit), false))
        .allMatch(
            none ->
                ReasoningChecker.isImpossible(
                    said.board(), List.of(none), said.step().proof().truths()));
  }

  private static List<Candidate> filling(SentenceOnBoard said) {
    return Clauses.conclusions(said.part("filling")).stream().map(Conclusion::candidate).toList();
  }

  /** Whether it meets every truth of the pattern, with no clash. */
  private static boolean isFilling(SentenceOnBoard said) {
    List<Candidate> filling = filling(said);
    return said.step().proof().truths().stream()
            .allMatch(
                truth ->
                    truth.isSettled(said.board())
                        || !Collections.disjoint(truth.options(said.board()), filling))
        && filling.stream()
            .noneMatch(
                one -> filling.stream().anyMatch(other -> one.clashesWith(other, said.geometry())));
  }
}
