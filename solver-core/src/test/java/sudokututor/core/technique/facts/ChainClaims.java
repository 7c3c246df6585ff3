package sudokututor.core.technique.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.reasoning.Link;
import sudokututor.core.reasoning.Literal;
import sudokututor.core.reasoning.Node;
import sudokututor.core.reasoning.ReasoningChecker;

/** The hints, aims and objections of chains. Their links are told by the narrator. */
final class ChainClaims extends Claims {
  private static final Pattern TERM =
      Pattern.compile("\\((\\d)(?:([=-])(\\d))?\\)([r\\dc,|]+)([=-]?)");

  ChainClaims() {
    hints();
    objections();
    wrongPicks();
    gaps();
  }

  private void hints() {
    claim("chain.where.both", it -> startsIn(it) && liesIn(it, last(it), "end"));
    claim("chain.where.open", it -> startsIn(it) && liesIn(it, last(it), "start"));
    claim("chain.where.loop", it -> startsIn(it) && isLoop(it));
    claim("chain.where.returning", it -> startsIn(it) && first(it).from().equals(last(it).to()));
    claim(
        "chain.digits",
        it ->
            Clauses.literal(it.part("start")).equals(Literal.of(first(it).from(), false))
                && DigitSet.of(nodes(it).mapToInt(Node::digit).toArray())
                    .equals(it.digits("digits")));
    claim("chain.shows.open", it -> showsOneOf(it, "first", "last"));
    claim("chain.shows.returning", it -> showsOneOf(it, "first"));
    claim(
        "chain.shows.loop",
        it ->
            isLoop(it)
                && it.amongPicked("cells")
                && nodes(it).map(Node::cells).allMatch(it.cells("cells")::containsAll));
    claim("chain.notation", ChainClaims::spellsTheChain);
  }

  private void objections() {
    claim("chain.not.returning", it -> it.objectsTo("digit") && showsOneOf(it, "first"));
    claim("chain.not.placement", SentenceOnBoard::refusesPlacement);
    claim(
        "chain.not.own",
        it ->
            it.keepsCandidate()
                && nodes(it)
                    .anyMatch(node -> Literal.of(node, true).mentions(it.target().candidate())));
    claim(
        "chain.not.loop",
        it ->
            it.keepsCandidate()
                && isLoop(it)
                && it.step().arrows().stream()
                    .filter(link -> !link.strong())
                    .noneMatch(
                        link ->
                            rulesOutTarget(it, Literal.of(link.from(), true))
                                && rulesOutTarget(it, Literal.of(link.to(), true))));
    claim(
        "chain.not.unseen",
        it -> missesAnEnd(it) && !it.seeing(end(it, "missed").cells()).contains(it.cell("cell")));
    claim("chain.not.unharmed", ChainClaims::missesAnEnd);
  }

  private void wrongPicks() {
    claim("chain.too-many", it -> it.picked().size() > 16 && it.pickedIsNoInstance());
    claim(
        "chain.stray-digit",
        it ->
            !it.digits("digits").isEmpty()
                && it.board().candidates(it.picked()).and(it.digits("digits")).isEmpty());
    claim(
        "chain.unlinked.cell",
        it -> it.haveJust("cell", "digits") && it.digits("digits").size() != 2);
    claim(
        "chain.unlinked.digit",
        it ->
            it.board().isEmpty(it.cell("cell"))
                && links(it).candidates(it.cells("cell"), it.digits("digits")).stream()
                    .allMatch(end -> links(it).inHouses(end).isEmpty()));
    claim(
        "chain.unlinked.any",
        it ->
            it.amongPicked("cell")
                && links(it).candidates(it.cells("cell"), it.geometry().digits()).stream()
                    .allMatch(end -> links(it).all(end).isEmpty()));
    claim(
        "chain.third-digit",
        it ->
            !it.digits("others").isEmpty()
                && it.candidates("cell").minus(it.digits("digits")).equals(it.digits("others")));
    claim("chain.not-yet", SentenceOnBoard::pickedIsNoInstance);
  }

  private void gaps() {
    claim("chain.gap.no-link", it -> !hasLinkAmongPicked(it));
    claim(
        "chain.gap.apart",
        it ->
            !it.cells("rest").isEmpty()
                && it.picked().minus(it.cells("run")).equals(it.cells("rest"))
                && it.pickedIsNoInstance());
    claim("chain.gap.short", ChainClaims::runsThroughPicked);
    claim("chain.gap.open", it -> runsThroughPicked(it) && !it.sees("first", "last"));
    claim(
        "chain.gap.no-group", it -> runsThroughPicked(it) && it.cells("first", "last").size() <= 2);
    claim(
        "chain.gap.ends-differ",
        it ->
            runsThroughPicked(it)
                && it.digit("own") != it.digit("other")
                && it.candidates("first").contains(it.digit("own"))
                && it.candidates("last").contains(it.digit("other")));
  }

  private static StrongLinks links(SentenceOnBoard said) {
    return new StrongLinks(said.board());
  }

  private static List<Link> strongLinks(SentenceOnBoard said) {
    return said.step().arrows().stream().filter(Link::strong).toList();
  }

  private static Link first(SentenceOnBoard said) {
    return strongLinks(said).get(0);
  }

  private static Link last(SentenceOnBoard said) {
    return strongLinks(said).get(strongLinks(said).size() - 1);
  }

  private static Stream<Node> nodes(SentenceOnBoard said) {
    return strongLinks(said).stream().flatMap(link -> Stream.of(link.from(), link.to()));
  }

  private static boolean countsLinks(SentenceOnBoard said) {
    return said.count("links") == strongLinks(said).size();
  }

  private static boolean liesIn(SentenceOnBoard said, Link link, String house) {
    return said.cells(house).containsAll(link.from().cells().or(link.to().cells()));
  }

  private static boolean startsIn(SentenceOnBoard said) {
    return countsLinks(said) && liesIn(said, first(said), "start");
  }

  private static boolean isLoop(SentenceOnBoard said) {
    List<Literal> ends =
        List.of(Literal.of(first(said).from(), true), Literal.of(last(said).to(), true));
    return ReasoningChecker.isImpossible(said.board(), ends, List.of());
  }

  private static Literal end(SentenceOnBoard said, String gap) {
    return Clauses.literal(said.part(gap));
  }

  private static boolean showsOneOf(SentenceOnBoard said, String... gaps) {
    List<Literal> denied = Stream.of(gaps).map(gap -> end(said, gap).negated()).toList();
    return ReasoningChecker.isImpossible(said.board(), denied, said.step().proof().truths());
  }

  private static boolean rulesOutTarget(SentenceOnBoard said, Literal end) {
    return Clauses.rulesOut(end, said.target().candidate(), said.geometry());
  }

  private static boolean missesAnEnd(SentenceOnBoard said) {
    Literal missed = end(said, "missed");
    return said.keepsCandidate()
        && showsOneOf(said, "first", "last")
        && List.of(end(said, "first"), end(said, "last")).contains(missed)
        && !rulesOutTarget(said, missed);
  }

  /** The strong links of the notation are those of the chain, in order. A set is written whole. */
  private static boolean spellsTheChain(SentenceOnBoard said) {
    List<Node> nodes = new ArrayList<>();
    StringBuilder signs = new StringBuilder();
    Matcher term = TERM.matcher(said.word("chain").replace(" ", ""));
    while (term.find()) {
      CellSet cells = cellsNamed(term.group(4));
      nodes.add(new Node(Integer.parseInt(term.group(1)), cells));
      if (term.group(2) != null) {
        nodes.add(new Node(Integer.parseInt(term.group(3)), cells));
        signs.append(term.group(2));
      }
      signs.append(term.group(5));
    }
    List<Node> expected = nodes(said).toList();
    return signs.toString().matches("=(-=)*-?")
        && IntStream.range(0, expected.size())
            .allMatch(
                at -> Literal.of(expected.get(at), true).implies(Literal.of(nodes.get(at), true)));
  }

  /** Reads r12c3 as r1c3 and r2c3. */
  private static CellSet cellsNamed(String names) {
    List<Cell> cells = new ArrayList<>();
    for (MatchResult name : Pattern.compile("r(\\d+)c(\\d+)").matcher(names).results().toList()) {
      for (int row : DigitSet.named(name.group(1))) {
        DigitSet.named(name.group(2))
            .forEach(column -> cells.add(Cell.named("r" + row + "c" + column)));
      }
    }
    return CellSet.of(cells);
  }

  /** On the cited digits, or on one that every cell has if none is cited. */
  private static boolean hasLinkAmongPicked(SentenceOnBoard said) {
    DigitSet digits =
        said.cited().digits().isEmpty() ? said.geometry().digits() : said.cited().digits();
    return links(said).candidates(said.picked(), digits).stream()
        .filter(end -> said.board().places(end.digit()).containsAll(said.picked()))
        .flatMap(end -> links(said).inHouses(end).stream())
        .anyMatch(end -> said.picked().contains(end.cell()));
  }

  private static boolean runsThroughPicked(SentenceOnBoard said) {
    return said.cells("run").containsAll(said.picked())
        && said.within("first", "run")
        && said.within("last", "run")
        && said.pickedIsNoInstance();
  }
}
