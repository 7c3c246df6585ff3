package sudokututor.tui.screen.coach;

import java.util.List;
import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Statements;
import sudokututor.core.format.Reading;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.Placement;
import sudokututor.core.reading.ClaimReading;
import sudokututor.core.search.Diagnosis;
import sudokututor.core.search.Solutions;
import sudokututor.lessons.coach.Coach;
import sudokututor.lessons.coach.Comment;
import sudokututor.lessons.coach.Review;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.lessons.dialogue.Tour;
import sudokututor.lessons.dialogue.Typing;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.game.GameText;
import sudokututor.lessons.game.Move;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Effect;
import sudokututor.tui.app.Event;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.Transition;
import sudokututor.tui.board.BoardPage;
import sudokututor.tui.picture.Spot;
import sudokututor.tui.screen.help.Help;
import sudokututor.tui.screen.puzzle.Puzzles;
import sudokututor.tui.screen.session.SessionScreen;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.widget.TextField;

/** The coach's board. This class handles the tool in hand; {@link CoachCommand} has the rest. */
public final class CoachScreen implements Screen {
  private final Coach coach;
  private final Desk desk;

  CoachScreen(Coach coach, Desk desk) {
    this.coach = coach;
    this.desk = desk;
  }

  /** Opens a puzzle with the coach or, if it has no solution, shows why. */
  public static Transition open(Board position, Context context) {
    Game game = Game.of(position);
    Solutions solutions = Solutions.of(game.start());
    if (solutions.count() > 0) {
      return resume(game, context);
    }
    Scene diagnosis =
        Scene.of(game.start())
            .pencilling(CellSet.EMPTY)
            .saying(Diagnosis.of(game.start(), solutions))
            .toned(Tone.WRONG);
    return SessionScreen.of(Tour.of(Message.of("coach.no-solution"), List.of(List.of(diagnosis))))
        .stay();
  }

  static Transition resume(Game game, Context context) {
    Coach coach = Coach.of(game);
    return new CoachScreen(
            context.settings().flagMistakesAtOnce() ? coach.recallingMistake() : coach, Desk.START)
        .stay();
  }

  @Override
  public void draw(Canvas canvas, Context context) {
    new CoachView(coach, desk, context).draw(canvas);
  }

  @Override
  public Transition update(Event event, Context context) {
    if (event == Event.Key.PAGE_UP || event == Event.Key.PAGE_DOWN) {
      BoardPage page = new CoachView(coach, desk, context).page();
      return with(
          desk.onLeaf(
              page.turned(
                  desk.leaf(), event == Event.Key.PAGE_DOWN, context.size(), context.words())));
    }
    if (event == Event.Key.F1) {
      return open(Help.on("coach", "deducing"));
    }
    if (desk.field().isPresent()) {
      return typing(desk.field().get(), event, context);
    }
    if (event == Event.Key.ESCAPE) {
      boolean idle =
          desk.tool() == Tool.PEN && coach.comment().shown().isEmpty() && desk.highlight() == 0;
      return idle
          ? Transition.CLOSE
          : to(
              coach.saying(Comment.NONE),
              desk.holding(Tool.PEN).highlighting(desk.tool() == Tool.PEN ? 0 : desk.highlight()),
              context);
    }
    if (event instanceof Event.Pasted pasted) {
      return pasting(pasted, context);
    }
    return CoachCommand.forKey(event)
        .map(command -> command.run(this, context))
        .orElseGet(() -> onBoard(event, context));
  }

  private Transition onBoard(Event event, Context context) {
    Geometry geometry = coach.game().board().geometry();
    if (event instanceof Event.Clicked click) {
      return new CoachView(coach, desk, context)
          .page()
          .spotAt(click.point(), context.size())
          .map(spot -> clicked(spot, click.secondary(), context))
          .orElse(stay());
    }
    if (event == Event.Key.ENTER) {
      return entering(context);
    }
    if (event.is(' ')) {
      return onCell(context);
    }
    if (event.is('0') || event == Event.Key.DELETE || event == Event.Key.BACKSPACE) {
      return desk.tool() == Tool.HIGHLIGHT
          ? with(desk.highlighting(0))
          : to(coach.erase(desk.cursor()), desk, context);
    }
    return desk.pattern()
        .moved(event, geometry)
        .map(moved -> with(desk.withPattern(moved)))
        .or(
            () ->
                desk.pattern()
                    .typedCandidate(event, geometry)
                    .map(candidate -> onCandidate(candidate, context)))
        .orElse(stay());
  }

  private Transition clicked(Spot spot, boolean secondary, Context context) {
    CoachScreen there = new CoachScreen(coach, desk.withPattern(desk.pattern().at(spot.cell())));
    boolean picksCells = desk.tool() == Tool.PATTERN || desk.tool() == Tool.COLOUR;
    // With the pen, a first click only moves the cursor, and a right click strikes a mark out.
    boolean onCandidate =
        picksCells
            ? secondary
            : desk.tool() != Tool.PEN || secondary || spot.cell().equals(desk.cursor());
    if (spot.candidate().isEmpty() || !onCandidate) {
      return picksCells ? there.onCell(context) : there.stay();
    }
    Candidate candidate = spot.candidate().get();
    return desk.tool() == Tool.PEN && secondary
        ? to(pencil(candidate, context), there.desk, context)
        : there.onCandidate(candidate, context);
  }

  private Transition onCell(Context context) {
    return desk.tool() == Tool.COLOUR
        ? to(paint(0), desk, context)
        : to(
            coach.saying(Comment.NONE),
            desk.holding(Tool.PATTERN).withPattern(desk.pattern().toggling(desk.cursor())),
            context);
  }

  private Transition onCandidate(Candidate candidate, Context context) {
    Board board = coach.game().board();
    if ((desk.tool().isDeducing() || desk.tool() == Tool.COLOUR) && !board.has(candidate)) {
      return to(
          coach.saying(Comment.of(Statements.whyAbsent(board, candidate).message())),
          desk,
          context);
    }
    return switch (desk.tool()) {
      case PEN ->
          to(
              coach.place(
                  new Placement(candidate.cell(), candidate.digit()),
                  context.settings().flagMistakesAtOnce()),
              desk,
              context);
      case PENCIL -> to(pencil(candidate, context), desk, context);
      case PATTERN ->
          to(
              coach.saying(Comment.NONE),
              desk.withPattern(desk.pattern().toggling(candidate)),
              context);
      case REMOVALS ->
          to(
              coach.saying(Comment.NONE),
              desk.withRemovals(desk.removals().toggling(candidate)),
              context);
      case COLOUR -> to(paint(candidate.digit()), desk, context);
      case WHY_NOT -> to(coach.whyNot(candidate), desk.holding(Tool.PEN), context);
      case HIGHLIGHT ->
          with(desk.highlighting(candidate.digit() == desk.highlight() ? 0 : candidate.digit()));
    };
  }

  private Transition entering(Context context) {
    if (desk.claim().isPresent()) {
      return to(coach.judge(desk.claim().get()), desk.holding(Tool.PEN), context);
    }
    return coach.game().isSolved()
        ? open(CoachMenus.review(Review.of(coach.game())))
        : update(Event.Key.PAGE_DOWN, context);
  }

  private Transition typing(TextField field, Event event, Context context) {
    Desk closed = desk.typing(Optional.empty());
    if (event == Event.Key.TAB
        || event == Event.Key.ESCAPE
        || (event == Event.Key.ENTER && field.text().isBlank())) {
      return with(closed);
    }
    if (event != Event.Key.ENTER) {
      return with(desk.typing(Optional.of(field.edit(event))));
    }
    if (Typing.action(field.text()) == Command.Verb.HINT) {
      return CoachCommand.HINT.run(new CoachScreen(coach, closed), context);
    }
    ClaimReading reading =
        Typing.claim(field.text(), coach.game().board().geometry(), desk.cursor());
    return reading instanceof ClaimReading.Read read
        ? to(coach.hear(field.text(), read.claim()), closed.holding(Tool.PEN), context)
        : to(coach.saying(Comment.of(((ClaimReading.Unreadable) reading).why())), desk, context);
  }

  /** A pasted puzzle opens as a new game; any other text is the start of a claim. */
  private Transition pasting(Event.Pasted pasted, Context context) {
    List<Reading> readings = Puzzles.read(pasted);
    return readings.stream().anyMatch(Reading.Puzzle.class::isInstance)
        ? Puzzles.open(readings, CoachScreen::open, context).over(this)
        : with(desk.typing(Optional.of(TextField.EMPTY.edit(pasted))));
  }

  private Coach pencil(Candidate candidate, Context context) {
    return coach.pencil(
        candidate, context.settings().automaticMarks(), context.settings().flagMistakesAtOnce());
  }

  private Coach paint(int digit) {
    return coach.play(
        new Move.Paint(desk.cursor(), digit, Move.Paint.COLOURS.get(desk.colour())), false);
  }

  Coach coach() {
    return coach;
  }

  Desk desk() {
    return desk;
  }

  Transition with(Desk next) {
    return new CoachScreen(coach, next).stay();
  }

  /** Moves on to the coach's next state, saving the game if it has changed. */
  Transition to(Coach next, Desk nextDesk, Context context) {
    Transition moved =
        new CoachScreen(next, nextDesk.onLeaf(0))
            .stay()
            .remembering(
                next.credit().stream().map(credit -> credit.entry(context.now())).toList());
    if (next.game().equals(coach.game())) {
      return moved;
    }
    return moved.with(
        next.game().isSolved()
            ? new Effect.ClearGame()
            : new Effect.SaveGame(GameText.write(next.game())));
  }
}
