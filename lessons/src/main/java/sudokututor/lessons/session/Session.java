package sudokututor.lessons.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.search.Diagnosis;
import sudokututor.core.search.Solutions;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Conversation;
import sudokututor.lessons.dialogue.ConversationRun;
import sudokututor.lessons.dialogue.Question;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.lessons.dialogue.Tool;
import sudokututor.lessons.dialogue.Tour;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.game.SavedGame;
import sudokututor.lessons.game.Sheet;

/**
 * A lesson, a round of drills, a tour or a game, with the learner's own marks on its board. A front
 * end turns keys or lines into commands, carries out the effects, and draws what the accessors
 * give:
 *
 * <pre>{@code
 * Session.Result result = session.act(new Command.Typed("r1c3=4"), learner);
 * }</pre>
 */
public final class Session {
  private static final Message LEAVE_AGAIN = Message.of("session.leave-again");

  /** What follows a command: the session, unless it has ended, and what the front end is to do. */
  public record Result(Optional<Session> next, List<SessionEffect> effects) {}

  private final Activity activity;
  private final Markup markup;
  private final History history;
  private final Optional<Message> notice;

  private Session(Activity activity, Markup markup, History history, Optional<Message> notice) {
    this.activity = activity;
    this.markup = markup.on(activity.sheet(markup.sheet()));
    this.history = history;
    this.notice = notice;
  }

  public static Session of(ConversationRun run) {
    return opening(new GuidedActivity(run, run.playable()), Cell.at(1, 1));
  }

  /** The game with the coach or, if its puzzle has no solution, a page that shows why. */
  public static Session of(Game game, Learner learner) {
    Solutions solutions = Solutions.of(game.start());
    if (solutions.count() > 0) {
      return opening(GameActivity.of(game, learner.assistance()), Cell.at(1, 1));
    }
    Scene diagnosis =
        Scene.of(game.start())
            .pencilling(CellSet.EMPTY)
            .saying(Diagnosis.of(game.start(), solutions))
            .toned(Tone.WRONG);
    return of(Tour.of(Message.of("coach.no-solution"), List.of(List.of(diagnosis))));
  }

  /** A new game or, if the learner has left one unfinished on that puzzle, that one. */
  public static Session play(Game fresh, Learner learner) {
    return SavedGame.continuing(fresh, learner.games().get())
        .map(saved -> resuming(saved, learner))
        .orElseGet(() -> of(fresh, learner));
  }

  /** A saved game, with the offer to start it again. */
  public static Session resuming(Game saved, Learner learner) {
    return opening(GameActivity.resuming(saved, learner.assistance()), Cell.at(1, 1));
  }

  private static Session opening(Activity activity, Cell cursor) {
    Markup blank = Markup.blank(activity.scene().board());
    Session session = new Session(activity, blank, History.EMPTY, Optional.empty());
    return session.geometry().cells().contains(cursor) ? session.with(blank.at(cursor)) : session;
  }

  public Message heading() {
    return activity.heading();
  }

  public Scene scene() {
    return activity.scene();
  }

  public Markup markup() {
    return markup;
  }

  /** The cell that the question is about, or else the one to which the learner has moved. */
  public Cell cursor() {
    return question().flatMap(Question::cell).orElse(markup.cursor());
  }

  /** The exchange of the present page or drill; none in a game. */
  public Optional<Conversation> conversation() {
    return activity.conversation();
  }

  public boolean isGame() {
    return conversation().isEmpty();
  }

  public Optional<Question> question() {
    return conversation().flatMap(Conversation::task).map(Task::question);
  }

  /** Whether it is the learner's turn to do something on the board. */
  public boolean awaitsLearner() {
    return isGame() || question().filter(asked -> !asked.input().isWatching()).isPresent();
  }

  /** A reminder that lasts until the next command. */
  public Optional<Message> notice() {
    return notice;
  }

  public List<Offer> offers() {
    return activity.offers();
  }

  /** Whether the command deserves a key just now. */
  public boolean invites(Command command) {
    if (command instanceof Command.Take take) {
      return isGame() || (!take.tool().isDeducing() && take.tool() != Tool.WHY_NOT);
    }
    return command == Command.Verb.QUIT
        || command == Command.Verb.CLEAR_COLOURS
        || command == Command.Verb.BIVALUE
        || activity.invites(command);
  }

  /** Whether the learner's marks are in view. They give way to an argument of the coach's. */
  public boolean showsMarkup() {
    return activity.uncovered().isEmpty();
  }

  /** The small digits to show in each empty cell. */
  public Map<Cell, DigitSet> notes() {
    Scene scene = scene();
    return (showsMarkup() ? markup.sheet() : Sheet.of(scene.board())).marks(scene.pencilled());
  }

  /** The command that a typed line spells, or else the line itself. */
  public Command read(Command.Typed line) {
    return CommandWords.read(line, markup);
  }

  public Result act(Command given, Learner learner) {
    Command command = given instanceof Command.Typed typed ? read(typed) : given;
    if (command instanceof Command.MoveTo move) {
      return with(markup.at(move.cell())).staying();
    }
    if (command instanceof Command.Take take) {
      return uncovered().with(markup.taking(take.tool())).staying();
    }
    if (command instanceof Command.Erase && markup.hasPicks()) {
      return marked(markup.withoutLastPick());
    }
    if (!(command instanceof Command.Verb verb)) {
      return absent(command).map(this::noting).orElseGet(() -> mark(command, learner));
    }
    return switch (verb) {
      case HELP -> with(markup).staying(SessionEffect.Signal.HELP);
      case BOARD -> with(markup).staying(SessionEffect.Signal.BOARD);
      case QUIT -> staying(SessionEffect.Signal.QUIT);
      case CANCEL -> cancel();
      case UNDO -> undo(learner);
      case SUBMIT -> submit(learner);
      default -> pass(verb, learner);
    };
  }

  /** A selection has done its work once it is coloured, or struck out in answer to a question. */
  private Result mark(Command command, Learner learner) {
    Result result = pass(markup.evened(command, notes(), scene().pencilled()), learner);
    boolean usesUp =
        command instanceof Command.Paint paint
            ? paint.picks().stream()
                .anyMatch(
                    pick ->
                        markup.picks().contains(pick) || markup.selection().contains(pick.cell()))
            : command instanceof Command.Strike && !isGame();
    return usesUp
        ? new Result(
            result.next().map(next -> next.with(next.markup.deselected())), result.effects())
        : result;
  }

  /** Gives the command to the activity or, if that has no use for it, to the markup. */
  private Result pass(Command given, Learner learner) {
    Command command =
        given instanceof Command.Place place && !isGame()
            ? new Command.Typed(place.placement().toString())
            : given;
    return activity
        .act(command, learner)
        .map(
            reply ->
                new Result(
                    reply.next().map(next -> after(command, next, reply.newPage())),
                    reply.effects()))
        .or(() -> markup.after(command, scene().pencilled()).map(this::marked))
        .orElseGet(() -> noting(Message.of("session.not-here")));
  }

  private Session after(Command command, Activity next, boolean newPage) {
    if (newPage) {
      return opening(next, cursor());
    }
    Session moved = new Session(next, markup.at(cursor()), history, Optional.empty());
    History past =
        next.undoable() > activity.undoable() ? history.plus(now()) : history.before(moved.now());
    boolean sameQuestion =
        moved.question().equals(question()) && moved.scene().board().equals(scene().board());
    Tone tone = moved.scene().tone();
    boolean partway =
        tone == Tone.PARTLY
            && moved
                .conversation()
                .flatMap(Conversation::task)
                .filter(Task::awaitsMorePicks)
                .isPresent();
    if (sameQuestion && moved.showsMarkup() && (partway || !(command instanceof Command.Answer))) {
      return new Session(next, moved.markup, past, Optional.empty());
    }
    // The tutor's explanation gets a clean board.
    Markup left =
        awaitsLearner() && !moved.awaitsLearner()
            ? Markup.blank(moved.scene().board()).at(cursor())
            : moved.markup.withoutPicks();
    return new Session(
        next,
        left.tool() == Tool.WHY_NOT ? left.holding(Tool.PEN) : left,
        past.withoutPicks(),
        command instanceof Command.Picked && sameQuestion ? fateOfPicks(tone) : Optional.empty());
  }

  /** A refusal marks the very cells that were picked, so say that they are picked no longer. */
  private Optional<Message> fateOfPicks(Tone tone) {
    boolean pattern = question().orElseThrow().input() == Question.Input.PATTERN;
    return Optional.of(Message.of(pattern ? "session.picks-cleared" : "session.taken-back"))
        .filter(fate -> markup.hasPicks())
        .filter(fate -> tone == Tone.WRONG || (pattern && tone == Tone.PARTLY));
  }

  /** Why a command cannot be about the candidates that it names, if it cannot. */
  private Optional<Message> absent(Command command) {
    Board board = markup.sheet().board();
    boolean anyDigit =
        question().filter(asked -> asked.input() == Question.Input.DIGITS).isPresent();
    return command.marked().stream()
        .filter(
            one ->
                !board.has(one)
                    && (command instanceof Command.Pencil
                        ? !board.isEmpty(one.cell()) || scene().pencilled().contains(one.cell())
                        : !anyDigit))
        .findFirst()
        .map(one -> Statements.whyAbsent(board, one).message());
  }

  private Result submit(Learner learner) {
    if (isGame() ? markup.hasPicks() : question().filter(this::isAnsweredByPicks).isPresent()) {
      return pass(isGame() ? new Command.Claimed(markup.claim()) : markup.answer(), learner);
    }
    return offers().contains(Offer.REVIEW)
        ? pass(Command.Verb.REVIEW, learner)
        : new Session(
                activity,
                markup,
                history,
                question().filter(asked -> awaitsLearner()).map(Question::howToAnswer))
            .staying();
  }

  private boolean isAnsweredByPicks(Question question) {
    return switch (question.input()) {
      case PATTERN -> markup.hasPicks();
      case CELL -> markup.selection().size() == 1;
      case DIGITS, PLACEMENT -> !markup.answer().candidates().isEmpty();
      default -> !markup.strikes().isEmpty();
    };
  }

  private Result undo(Learner learner) {
    History past = history.before(now());
    if (past.last().isEmpty()) {
      return isGame() || activity.undoable() > 0
          ? pass(Command.Verb.UNDO, learner)
          : noting(Message.of("coach.undone.nothing"));
    }
    History.Moment moment = past.last().get();
    Activity earlier = uncovered().activity;
    List<SessionEffect> effects = new ArrayList<>();
    for (int steps = activity.undoable(); steps > moment.undoable(); steps--) {
      Activity.Reply reply = earlier.act(Command.Verb.UNDO, learner).orElseThrow();
      earlier = reply.next().orElseThrow();
      effects.addAll(reply.effects());
    }
    return new Result(
        Optional.of(
            new Session(
                earlier, markup.restoring(moment.markup()), past.before(moment), Optional.empty())),
        effects);
  }

  /** Puts down one thing at a time and, with nothing left in hand, leaves. */
  private Result cancel() {
    if (markup.tool() != Tool.PEN || !showsMarkup()) {
      return uncovered()
          .with((isGame() ? markup.withoutPicks() : markup).holding(Tool.PEN))
          .staying();
    }
    if (!markup.highlights().equals(Highlights.NONE)) {
      return marked(markup.lighting(Highlights.NONE));
    }
    boolean workAtStake =
        conversation().filter(Conversation::isUnanswered).isPresent()
            && (activity.undoable() > 0 || markup.hasPicks());
    return workAtStake && !notice.equals(Optional.of(LEAVE_AGAIN))
        ? noting(LEAVE_AGAIN)
        : new Result(Optional.empty(), List.of());
  }

  private Result marked(Markup next) {
    boolean startsDeducing =
        isGame() && next.tool() == Tool.PEN && next.picks().size() > markup.picks().size();
    return new Session(
            uncovered().activity,
            startsDeducing ? next.holding(Tool.PATTERN) : next,
            history.plus(now()),
            Optional.empty())
        .staying();
  }

  private Result noting(Message reminder) {
    return new Session(activity, markup, history, Optional.of(reminder)).staying();
  }

  private Result staying(SessionEffect... effects) {
    return new Result(Optional.of(this), List.of(effects));
  }

  private Session with(Markup next) {
    return new Session(activity, next, history, Optional.empty());
  }

  private Session uncovered() {
    return new Session(activity.uncovered().orElse(activity), markup, history, notice);
  }

  private History.Moment now() {
    return new History.Moment(markup, activity.undoable());
  }

  private Geometry geometry() {
    return markup.sheet().board().geometry();
  }
}
