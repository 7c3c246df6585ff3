package sudokututor.tui.plain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.format.PositionLine;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Lesson;
import sudokututor.lessons.course.LessonRun;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.session.Learner;
import sudokututor.lessons.session.Session;
import sudokututor.tui.screen.session.SessionScreen;
import sudokututor.tui.store.MemoryStore;
import sudokututor.tui.testing.Window;
import sudokututor.tui.view.Size;

/** One script of typed lines, played through the screen and through the plain dialogue. */
class BothFrontEndsTest {
  private static final String CLASSIC =
      "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

  /** A line to type, and words that the tutor's reply must hold. */
  private record Exchange(String line, String reply) {}

  private final MemoryStore onScreen = new MemoryStore();
  private final MemoryStore inDialogue = new MemoryStore();

  @Test
  void aGameTakesTheSameWordsInBoth() {
    play(
        learner -> Session.of(Game.of(PositionLine.parse(CLASSIC)), learner),
        """
        put r1c3=2 | breaks no rule yet
        check | breaks no rule yet
        undo | One move undone
        redo | One move redone
        erase r1c3 |
        revisar | No mistakes so far
        hint | Hint 1 of
        why not 7 in r1c3 | Row 1 already has a 7
        reveal | r5c5
        apply |
        play | no use just now
        deshacer | One move undone
        fill notes |
        flag mistakes | I will keep quiet
        """);

    assertThat(onScreen.savedGame().orElseThrow()).contains("place r1c3=2", "fill-notes");
    assertThat(onScreen.settings().automaticMarks()).isFalse();
  }

  @Test
  void aLessonTakesTheSameWordsInBoth() {
    play(
        BothFrontEndsTest::pairExercise,
        """
        r1c3 r1c4 | r1c3 can also be
        pista | Hint 1 of
        check | no use just now
        r1c4 r1c8 | That is a naked pair
        undo | Pick its two cells
        reveal | r1c3 cannot be 8
        """);

    assertThat(onScreen.progress().skill(new TechniqueId("naked-pair")).recentOutcomes())
        .containsExactly(Outcome.REVEALED);
  }

  @Test
  void theToolsTakeTheSameWordsInBoth() {
    String said =
        play(
            BothFrontEndsTest::pairExercise,
            """
        highlight 7 |
        enlaces 8 |
        bivalue |
        select r1c4 r1c8 |
        colour b |
        color c 8 in r1c3 |
        undo |
        note 8 in r1c3 |
        colour 9 in r1c3 | already has a 9
        select r1c4 r1c8 |
        submit | That is a naked pair
        """);

    assertThat(said)
        .containsSubsequence(
            "The 7 can still go in r1c4",
            "Strong links on 8: ",
            "Cells with two candidates: r1c4",
            "Selected: r1c4 and r1c8.",
            "Colour b: r1c4 and r1c8.",
            "Colour c: the 8 in r1c3.",
            "Colour b: r1c4 and r1c8.",
            "(13)");
  }

  @Test
  void chainsAndSuppositionsTakeTheSameWordsInBoth() {
    play(
        learner -> Session.of(Game.of(PositionLine.parse(CLASSIC)), learner),
        """
        link 2 in r3c4 | Suppose that r3c4 is not 2
        3 in r3c4 | has just two candidates
        link 4 in r3c5 | can still be true
        back out | rubbed out
        suppose r3c4=2 | Suppose that r3c4 is 2
        r3c6=4 | r3c6
        r3c5=3 | r3c5
        r1c3=1 | Nothing forces
        r7c5=5 | r7c5
        r5c5 | the supposition was wrong
        submit | r3c4 cannot be 2
        apply |
        """);

    assertThat(onScreen.savedGame().orElseThrow()).contains("r3c4<>2");
  }

  private static Session pairExercise(Learner learner) {
    Lesson lesson = Lesson.load(Course.find("naked-pairs").orElseThrow(), Language.ENGLISH);
    Progress there =
        learner.progress().with(new Entry.PageReached(Window.NOW, "naked-pairs", "in-a-row"));
    return Session.of(LessonRun.resume(lesson, there, Window.NOW));
  }

  private String play(Function<Learner, Session> opening, String script) {
    List<Exchange> exchanges =
        script
            .lines()
            .map(line -> line.split("\\|", -1))
            .map(parts -> new Exchange(parts[0].strip(), parts[1].strip()))
            .toList();
    Window window =
        new Window(onScreen, new Size(250, 70), Language.ENGLISH)
            .open(context -> SessionScreen.of(opening.apply(context.learner())).stay());
    for (Exchange exchange : exchanges) {
      window.type((window.text().contains("Tab board") ? "" : "\t") + exchange.line() + "\n");
      assertThat(window.prose()).as(exchange.line()).contains(exchange.reply());
    }

    StringBuilder said = new StringBuilder();
    String typed =
        exchanges.stream().map(exchange -> exchange.line() + "\n").collect(Collectors.joining());
    Console console =
        new Console(
            new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)),
            said::append,
            said::append,
            Language.ENGLISH,
            inDialogue,
            Clock.fixed(Window.NOW, java.time.ZoneOffset.UTC),
            false);
    new PlainSession(console).run(opening.apply(console.learner()));
    List<String> replies = List.of(said.toString().split("(?m)^> ", -1));
    for (int at = 0; at < exchanges.size(); at++) {
      assertThat(replies.get(at + 1))
          .as(exchanges.get(at).line())
          .contains(exchanges.get(at).reply());
    }

    assertThat(inDialogue.savedGame()).isEqualTo(onScreen.savedGame());
    assertThat(inDialogue.settings()).isEqualTo(onScreen.settings());
    TechniqueId pair = new TechniqueId("naked-pair");
    assertThat(inDialogue.progress().skill(pair).recentOutcomes())
        .isEqualTo(onScreen.progress().skill(pair).recentOutcomes());
    return said.toString();
  }
}
