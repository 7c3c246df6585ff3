package sudokututor.core.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokututor.core.deduce.Citation;
import sudokututor.core.explain.Argument;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;

/**
 * Holds a family of techniques to its word. A test states what each sentence claims about the
 * board; an {@link AnswerCheck} then draws the sentences out with right and nearly right answers.
 */
public final class FactCheck {
  private static final Pattern CELL = Pattern.compile("(?<!\\))r\\dc\\d(?!\\d)");

  private final Map<String, Predicate<SentenceOnBoard>> claims = new HashMap<>();
  private final Set<String> unheard = new TreeSet<>();

  public FactCheck() {
    maySay(
        "link.third-place",
        it -> it.fits("extra") && it.places("house").equals(it.cells("ends", "extra")));
    maySay("guaranteed.other-digit", it -> it.digits("digits").and(it.digits("digit")).isEmpty());
    maySay("guaranteed.own-cell", it -> it.targetsOwnCell() && it.within("cell", "holders"));
    maySay("guaranteed.unseen", it -> it.blind("cell", "unseen") && it.within("unseen", "holders"));
    maySay("guaranteed.places-nothing", SentenceOnBoard::targetIsPlacement);
    maySay("statement.seen", it -> it.board().cellsHolding(it.digit()).contains(blocker(it)));
    maySay("statement.removed-earlier", it -> !it.fits("cell"));
    maySay("citation.filled", it -> it.board().digit(it.cells("cell").first()) == it.digit());
    maySay("citation.outside", it -> !it.cells("cells").intersects(it.cells("houses")));
    maySay("citation.no-shared-house", it -> it.housesHolding(it.picked()) == 0);
    maySay("citation.too-many-cells", it -> it.picked().size() > it.count("size"));
    maySay("citation.several-digits", it -> it.cited().digits().size() > 1);
    maySay("citation.more", it -> it.count("missing") > 0);
    maySay("citation.placed", it -> it.board().digitsIn(it.cells("house")).contains(it.digit()));
    maySay(
        "citation.no-common-digit",
        it ->
            it.board().geometry().digits().stream()
                .noneMatch(digit -> it.board().places(digit).containsAll(it.picked())));
  }

  /** The sentence must come up, and the claim must hold whenever it does. */
  public FactCheck says(String key, Predicate<SentenceOnBoard> claim) {
    unheard.add(key);
    return maySay(key, claim);
  }

  /** These must come up: sentences whose claim is checked already, or is only a definition. */
  public FactCheck says(String... keys) {
    unheard.addAll(List.of(keys));
    return this;
  }

  /** The claim must hold of a sentence that is too rare to insist on. */
  public FactCheck maySay(String key, Predicate<SentenceOnBoard> claim) {
    claims.put(key, claim);
    return this;
  }

  /** Examines each technique on so many of its drills. */
  public void examine(int drills, String... techniques) {
    for (String technique : techniques) {
      new AnswerCheck(Catalogue.get(technique), this).sit(drills);
    }
    assertThat(unheard).as("sentences that never came up").isEmpty();
  }

  /** The beat is true, and marks every cell that it names outside chain notation. */
  void hear(Beat beat, Board board, Citation cited, List<Conclusion> about) {
    String text = Wording.english().say(beat.message());
    CellSet named =
        CellSet.of(CELL.matcher(text).results().map(name -> Cell.named(name.group())).toList());
    CellSet marked = beat.marks().stream().map(FactCheck::cells).reduce(CellSet.EMPTY, CellSet::or);
    List<String> faults =
        sentences(beat.message())
            .filter(sentence -> !holds(new SentenceOnBoard(sentence, board, cited, about)))
            .map(Message::key)
            .toList();
    if (!faults.isEmpty() || !marked.containsAll(named)) {
      throw new AssertionError(
          "\"%s\" is false in %s, or does not mark %s. It answers %s for %s in %s"
              .formatted(
                  text, faults, named.minus(marked), cited, about, PositionLine.write(board)));
    }
  }

  private boolean holds(SentenceOnBoard said) {
    unheard.remove(said.message().key());
    return claims.getOrDefault(said.message().key(), unchecked -> true).test(said);
  }

  private static Stream<Message> sentences(Message message) {
    Stream<Message> inner =
        message.arguments().values().stream()
            .flatMap(it -> it instanceof Argument.Phrases some ? some.messages().stream() : null)
            .flatMap(FactCheck::sentences);
    return Stream.concat(Stream.of(message), inner);
  }

  private static CellSet cells(Mark mark) {
    if (mark instanceof Mark.OnHouse on) {
      return on.house().cells();
    }
    if (mark instanceof Mark.OnLink on) {
      return on.link().from().cells().or(on.link().to().cells());
    }
    return mark instanceof Mark.OnCells on ? on.cells() : ((Mark.OnCandidates) mark).cells();
  }

  private static Cell blocker(SentenceOnBoard said) {
    return said.cells("blocker").and(said.seeing(said.cells("cell"))).first();
  }
}
