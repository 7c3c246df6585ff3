package sudokututor.core.technique.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Technique;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Stage;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.narration.Phrases;
import sudokututor.core.reasoning.Literal;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.SamplePositions;

class FactCheckTest {
  private static final Path MESSAGES = Path.of("src/main/resources/sudokututor/core/messages");
  private static final List<String> FAMILY_FILES =
      List.of(
          ("als chain citation colouring complex-fish finned fish forcing guaranteed hidden-set intersection link "
                  + "listed-pattern naked-set narration rare trap two-links wing")
              .split(" "));

  private final Technique technique = Catalogue.get("xy-chain");
  private final Board board = SamplePositions.drills(technique.id(), 1).get(0);
  private final Deduction step = technique.findFirst(new Analysis(board)).orElseThrow();
  private final List<Beat> text = step.explain().beats();
  private final Occasion occasion =
      new Occasion(
          technique.id(),
          board,
          step.citation(),
          step.conclusions(),
          Optional.of(step),
          () -> List.of(step));

  @Test
  void aSentenceThatIsNotListedIsRejected() {
    Map<String, Claims.Entry> fewer = new HashMap<>(Claims.all());
    fewer.remove("narration.cell");

    new FactCheck().hear(text, occasion);
    assertThatThrownBy(() -> new FactCheck(fewer).hear(text, occasion))
        .hasMessageStartingWith("narration.cell is not listed");
  }

  @Test
  void aFalseSentenceIsRejected() {
    Cell open = board.emptyCells().first();
    Message filled = Message.of("citation.filled").with("cell", open).digit("digit", 1);

    assertThatThrownBy(() -> hear(List.of(Beat.remark(filled, Mark.of(Role.FLAW, open)))))
        .hasMessageStartingWith("citation.filled is false");
  }

  @Test
  void aClauseCannotStandAsASentence() {
    Message clause = Phrases.of(Literal.of(step.conclusions().get(0)));

    assertThatThrownBy(() -> hear(List.of(Beat.remark(Phrases.sentences(List.of(clause, clause))))))
        .hasMessageContaining("is a clause that no claim reads");
  }

  @Test
  void anArgumentFailsWithoutAnyOneOfItsSteps() {
    List<Beat> steps = text.stream().filter(beat -> beat.stage() == Stage.WHY).toList();

    assertThat(steps).hasSizeGreaterThan(3);
    for (Beat dropped : steps) {
      assertThatThrownBy(() -> hear(text.stream().filter(beat -> !beat.equals(dropped)).toList()))
          .hasMessageContaining(" is false");
    }
  }

  @Test
  void aClaimThatCannotFailIsRejected() {
    Map<String, Claims.Entry> lax = new HashMap<>(Claims.all());
    lax.put("narration.cell", new Claims.Entry(Claims.Kind.CLAIM, any -> true));

    assertThatThrownBy(() -> new FactCheck(lax).examine(board, step))
        .hasMessageContainingAll("every false copy", "narration.cell");
  }

  @Test
  void everySentenceOfEveryTechniqueIsListedThoughItSeldomComesUp() throws IOException {
    List<String> files = new ArrayList<>(FAMILY_FILES);
    Catalogue.full().ids().forEach(id -> files.add(id.value()));
    Set<String> written = keysIn(files);

    assertThat(written).isSubsetOf(Claims.all().keySet());
    written.addAll(keysIn(List.of("technique", "statement", "reason")));
    assertThat(Claims.all().keySet()).isSubsetOf(written);
  }

  private void hear(List<Beat> beats) {
    new FactCheck().hear(beats, occasion);
  }

  private static Set<String> keysIn(List<String> files) throws IOException {
    Properties all = new Properties();
    for (String file : files) {
      all.load(new StringReader(Files.readString(MESSAGES.resolve(file + ".properties"))));
    }
    return new HashSet<>(all.stringPropertyNames());
  }
}
