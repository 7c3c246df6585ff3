package sudokututor.tui.plain;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudokututor.core.claim.Claim;
import sudokututor.core.claim.Reason;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Placement;
import sudokututor.core.reading.ClaimReading;
import sudokututor.core.search.Diagnosis;
import sudokututor.core.search.Solutions;
import sudokututor.lessons.coach.Coach;
import sudokututor.lessons.coach.Comment;
import sudokututor.lessons.coach.Review;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Tour;
import sudokututor.lessons.dialogue.Typing;
import sudokututor.lessons.game.Exports;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.game.GameText;

/** The coach as a dialogue. A deduction that holds is applied at once. */
public final class PlainCoach {
  private final Console console;
  private final ScenePrinter narrator;

  public PlainCoach(Console console) {
    this.console = console;
    this.narrator = new ScenePrinter(console);
  }

  public void run(Game game) {
    Solutions solutions = Solutions.of(game.start());
    if (solutions.count() == 0) {
      narrator.tell(
          Scene.of(game.start())
              .pencilling(CellSet.EMPTY)
              .saying(Diagnosis.of(game.start(), solutions)));
      return;
    }
    console.say(Message.of("coach.plain.help"));
    Coach coach =
        console.store().settings().flagMistakesAtOnce()
            ? Coach.of(game).recallingMistake()
            : Coach.of(game);
    tell(coach);
    while (!coach.game().isSolved()) {
      Optional<String> line = console.ask();
      if (line.isEmpty()) {
        return;
      }
      Coach before = coach;
      coach = shown(before, line.get()) ? before : kept(before, changed(before, line.get()));
    }
    review(coach.game());
  }

  /** Answers the words that only show something; false if the line is not one of them. */
  private boolean shown(Coach coach, String line) {
    Board board = coach.game().board();
    if (line.isEmpty() || Typing.isWord(line, "help")) {
      console.say(Message.of("coach.plain.help"));
    } else if (Typing.isWord(line, "board")) {
      narrator.showBoard(Scene.of(board));
    } else if (Typing.isWord(line, "export")) {
      Exports.of(board).forEach(console::print);
    } else if (Typing.isWord(line, "why")) {
      coach.comment().walkthrough().forEach(slide -> narrator.tellWords(Scene.of(slide)));
      if (coach.comment().walkthrough().isEmpty()) {
        console.say(Message.of("coach.plain.no-walk"));
      }
    } else if (Typing.isWord(line, "steps") && !coach.everyStep().isEmpty()) {
      coach.everyStep().forEach(step -> Tour.scenesOf(board, step).forEach(narrator::tellWords));
    } else {
      return false;
    }
    return true;
  }

  private Coach changed(Coach coach, String line) {
    Set<TechniqueId> studied = Course.studied(console.store().progress());
    Command action = Typing.action(line);
    int moves = coach.game().moves().size();
    if (action == Command.Verb.HINT || Typing.isWord(line, "steps")) {
      return coach.hint(studied);
    } else if (action == Command.Verb.REVEAL || action == Command.Verb.SKIP) {
      return applying(coach.reveal(studied));
    } else if (action == Command.Verb.UNDO
        || action == Command.Verb.BACK
        || Typing.isWord(line, "redo")) {
      return coach.returnTo(Typing.isWord(line, "redo") ? moves + 1 : moves - 1);
    } else if (Typing.isWord(line, "check")) {
      return coach.checkMistakes();
    } else if (Typing.isWord(line, "apply")) {
      return coach.accept();
    }
    List<String> words = List.of(line.split("\\s+", 2));
    boolean byHand =
        words.size() == 2
            && (Typing.isWord(words.get(0), "put") || Typing.isWord(words.get(0), "erase"));
    ClaimReading reading =
        Typing.claim(byHand ? words.get(1) : line, coach.game().board().geometry());
    if (!(reading instanceof ClaimReading.Read read)) {
      return coach.saying(Comment.of(((ClaimReading.Unreadable) reading).why()));
    }
    if (byHand) {
      return byHand(coach, Typing.isWord(words.get(0), "put"), read.claim());
    }
    Coach answered = coach.hear(line, read.claim());
    return Typing.asksWhyNot(line) ? answered : applying(answered);
  }

  private Coach byHand(Coach coach, boolean put, Claim claim) {
    if (put
        && claim.conclusions().size() == 1
        && claim.conclusions().get(0) instanceof Placement placement) {
      return coach.place(placement, console.store().settings().flagMistakesAtOnce());
    }
    if (!put
        && claim.reason().orElse(null) instanceof Reason.Cited cited
        && cited.citation().cells().size() == 1) {
      return coach.erase(cited.citation().cells().first());
    }
    return coach.saying(Comment.of(Message.of("coach.plain.which-cell")));
  }

  /** Says the comment and takes its step, keeping its reasoning at hand for "why". */
  private Coach applying(Coach coach) {
    if (!(coach.comment().offer().orElse(null) instanceof Comment.Offer.Apply)) {
      return coach;
    }
    narrator.tellWords(coach.comment().scene(coach.game().board()));
    credit(coach);
    return coach.accept();
  }

  private Coach kept(Coach before, Coach after) {
    if (after.game().isSolved()) {
      console.store().clearGame();
    } else if (!after.game().equals(before.game())) {
      console.store().saveGame(GameText.write(after.game()));
    }
    credit(after);
    tell(after);
    return after;
  }

  private void credit(Coach coach) {
    console.remember(coach.credit().stream().map(credit -> credit.entry(console.now())).toList());
  }

  private void tell(Coach coach) {
    Comment comment = coach.comment();
    narrator.tell(comment.scene(coach.game().board()));
    comment
        .offer()
        .ifPresent(
            offer ->
                console.say(
                    Message.of(
                        offer instanceof Comment.Offer.GoBack
                            ? "coach.plain.go-back"
                            : "coach.plain.apply")));
    if (!comment.walkthrough().isEmpty()) {
      console.say(Message.of("coach.plain.walk"));
    }
    comment
        .lesson()
        .ifPresent(lesson -> console.say(Message.of("coach.plain.lesson").text("lesson", lesson)));
  }

  private void review(Game game) {
    Review review = Review.of(game);
    console.say(review.summary());
    for (Review.Item item : review.items()) {
      console.say(item.summary());
      if (item.grade() == Review.Grade.LEAP) {
        item.logic()
            .forEach(slide -> console.print("  " + console.words().say(slide.beat().message())));
      }
    }
  }
}
