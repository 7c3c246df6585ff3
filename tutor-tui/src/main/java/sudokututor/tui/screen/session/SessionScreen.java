package sudokututor.tui.screen.session;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Conversation;
import sudokututor.lessons.dialogue.ConversationRun;
import sudokututor.lessons.dialogue.Question;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.lessons.dialogue.Typing;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Event;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.Transition;
import sudokututor.tui.board.Picks;
import sudokututor.tui.screen.help.Help;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.widget.TextField;

/** Turns keys and clicks into the actions of a lesson, a drill or a tour. */
public final class SessionScreen implements Screen {
  private static final Duration READING_PACE = Duration.ofMillis(1100);
  private static final Duration RUNNING_PACE = Duration.ofMillis(40);
  private static final Message LEAVE_AGAIN = Message.of("screen.leave-again");

  private static final Map<Event, Command> COMMAND_KEYS =
      Map.of(
          new Event.Typed('?'), Command.Verb.HINT,
          new Event.Typed('!'), Command.Verb.REVEAL,
          new Event.Typed('<'), Command.Verb.BACK,
          new Event.Typed('>'), Command.Verb.SKIP,
          new Event.Typed('u'), Command.Verb.UNDO,
          new Event.Tick(), Command.Verb.TICK);

  private final ConversationRun session;
  private final Controls controls;
  private final BiFunction<Board, Context, Transition> playOn;

  private SessionScreen(
      ConversationRun session, Controls controls, BiFunction<Board, Context, Transition> playOn) {
    this.session = session;
    this.controls = controls;
    this.playOn = playOn;
  }

  public static SessionScreen of(ConversationRun session) {
    return of(session, (board, context) -> Transition.CLOSE);
  }

  /** A session whose positions can be taken elsewhere: {@code playOn} opens the screen for that. */
  public static SessionScreen of(
      ConversationRun session, BiFunction<Board, Context, Transition> playOn) {
    return new SessionScreen(session, Controls.START.with(cursorFor(session, Picks.START)), playOn);
  }

  @Override
  public void draw(Canvas canvas, Context context) {
    view().draw(canvas, context.words());
  }

  @Override
  public Optional<Duration> pace() {
    return view()
        .question()
        .map(Question::input)
        .filter(input -> input.isWatching() && !controls.paused())
        .map(input -> input == Question.Input.WATCH_RUN ? RUNNING_PACE : READING_PACE);
  }

  @Override
  public Transition update(Event event, Context context) {
    if (event == Event.Key.ESCAPE && view().field().isEmpty()) {
      boolean workAtStake =
          session.conversation().isUnanswered()
              && (session.conversation().previous().isPresent() || !controls.picks().isEmpty());
      return workAtStake && !controls.nudge().equals(Optional.of(LEAVE_AGAIN))
          ? with(controls.nudging(Optional.of(LEAVE_AGAIN))).stay()
          : Transition.CLOSE;
    }
    return with(controls.nudging(Optional.empty())).handle(event, context);
  }

  private Transition handle(Event event, Context context) {
    if (event == Event.Key.F1) {
      return open(Help.on("lessons", "answering"));
    }

    boolean idleEnter =
        event == Event.Key.ENTER
            && controls.picks().isEmpty()
            && view().field().map(field -> field.text().isBlank()).orElse(true);
    if (event == Event.Key.PAGE_UP || event == Event.Key.PAGE_DOWN || idleEnter) {
      int leaf =
          view()
              .page(context.words())
              .turned(controls.leaf(), event != Event.Key.PAGE_UP, context.size(), context.words());
      if (!idleEnter || leaf > controls.leaf()) {
        return with(controls.onLeaf(leaf)).stay();
      }
    }
    return view()
        .field()
        .map(field -> typing(field, event, context))
        .orElseGet(() -> onBoard(event, context));
  }

  private Transition typing(TextField field, Event event, Context context) {
    if (event == Event.Key.TAB || event == Event.Key.ESCAPE || event instanceof Event.Clicked) {
      return with(controls.with(Optional.empty())).stay();
    }
    if (event != Event.Key.ENTER || field.text().isBlank()) {
      return with(controls.with(Optional.of(field.edit(event)))).stay();
    }
    if (Typing.isWord(field.text(), "help")) {
      return with(controls.with(Optional.of(TextField.EMPTY))).handle(Event.Key.F1, context);
    }
    return Typing.isWord(field.text(), "quit")
        ? Transition.QUIT
        : act(Typing.action(field.text()), context);
  }

  private Transition onBoard(Event event, Context context) {
    if (event.is('q')) {
      return Transition.QUIT;
    }
    if (event.is('u') && !controls.picks().isEmpty()) {
      return with(controls.with(controls.picks().withoutLast())).stay();
    }
    Command command = COMMAND_KEYS.get(event);
    if (command != null) {
      return act(command, context);
    }
    return view()
        .question()
        .map(
            question ->
                question.input().isWatching()
                    ? watching(event, context)
                    : answering(question, event, context))
        .orElseGet(() -> reading(event, context));
  }

  private Transition reading(Event event, Context context) {
    if (event.is('p') && session.playable().isPresent()) {
      return playOn.apply(session.playable().get(), context).over(this);
    }
    if (event == Event.Key.LEFT || event == Event.Key.BACKSPACE) {
      return act(Command.Verb.BACK, context);
    }
    return event == Event.Key.ENTER || event == Event.Key.RIGHT || event.is(' ')
        ? act(Command.Verb.CONTINUE, context)
        : stay();
  }

  private Transition watching(Event event, Context context) {
    if (event.is(' ')) {
      return with(controls.pausing(!controls.paused())).stay();
    }
    return event == Event.Key.ENTER ? act(Command.Verb.TICK, context) : stay();
  }

  private Transition answering(Question question, Event event, Context context) {
    if (event.is('0') && question.mayBeNone()) {
      return act(new Command.ThereIsNone(), context);
    }
    if (event.is('t') && session.conversation().task().flatMap(Task::handOver).isPresent()) {
      return act(Command.Verb.FINISH, context);
    }
    // Enter also turns pages, so it picks a cell only once the learner has moved to one.
    boolean picksCell =
        event == Event.Key.ENTER && question.input() == Question.Input.CELL && controls.aimed();
    Optional<BoardInput.Result> pointed =
        new BoardInput(question.input(), session.conversation().scene(), controls.picks())
            .handle(
                picksCell ? new Event.Typed(' ') : event,
                point -> view().page(context.words()).spotAt(point, context.size()));
    if (pointed.isPresent()) {
      SessionScreen next =
          with(controls.pointing(pointed.get().picks()).nudging(pointed.get().nudge()));
      return pointed.get().answer().map(answer -> next.act(answer, context)).orElseGet(next::stay);
    }
    boolean startsTyping =
        event == Event.Key.TAB
            || event instanceof Event.Pasted
            || (event instanceof Event.Typed typed && Character.isLowerCase(typed.character()));
    return startsTyping
        ? with(controls.with(Optional.of(TextField.EMPTY.edit(event)))).stay()
        : stay();
  }

  private Transition act(Command action, Context context) {
    ConversationRun.Sequel sequel = session.act(action, context.now());
    return sequel
        .session()
        .map(next -> new SessionScreen(next, controlsFor(next, action), playOn).stay())
        .orElse(Transition.CLOSE)
        .remembering(sequel.entries());
  }

  /** Picks stay while they can be added to or amended, and words while they are misunderstood. */
  private Controls controlsFor(ConversationRun next, Command action) {
    Conversation now = next.conversation();
    Optional<Question> question = now.task().map(Task::question);
    boolean sameQuestion =
        question.isPresent()
            && question.equals(view().question())
            && now.scene().board().equals(session.conversation().scene().board());
    boolean pendingPattern =
        sameQuestion
            && now.scene().tone() == Tone.PARTLY
            && now.task().filter(Task::awaitsMorePicks).isPresent();
    boolean amendable =
        action instanceof Command.Picked
            && question.filter(asked -> asked.input() == Question.Input.DIGITS).isPresent();
    Picks picks =
        (sameQuestion && (action == Command.Verb.HINT || amendable)) || pendingPattern
            ? controls.picks()
            : controls.picks().cleared();
    boolean misunderstood =
        sameQuestion && action instanceof Command.Typed && now.scene().tone() == Tone.NEUTRAL;
    Optional<TextField> field =
        controls.field().map(typed -> misunderstood ? typed : TextField.EMPTY);
    return new Controls(
        cursorFor(next, picks),
        field,
        0,
        controls.paused() && action == Command.Verb.TICK,
        action instanceof Command.Picked && sameQuestion && !pendingPattern
            ? fateOfPicks(question.get().input(), now.scene().tone())
            : Optional.empty(),
        false);
  }

  /** A refusal marks the very cells that were picked, so say whether they are picked still. */
  private static Optional<Message> fateOfPicks(Question.Input input, Tone tone) {
    boolean refused =
        tone == Tone.WRONG || (input == Question.Input.PATTERN && tone == Tone.PARTLY);
    return switch (input) {
      case DIGITS -> Optional.of(Message.of("screen.take-it-off")).filter(nudge -> refused);
      case PATTERN -> Optional.of(Message.of("screen.picks-cleared")).filter(nudge -> refused);
      case REMOVALS -> Optional.of(Message.of("screen.strikes-undone")).filter(nudge -> refused);
      default -> Optional.empty();
    };
  }

  /** Keeps the cursor on the board, and puts it on the cell that a question is about. */
  private static Picks cursorFor(ConversationRun session, Picks picks) {
    Geometry geometry = session.conversation().scene().board().geometry();
    return session
        .conversation()
        .task()
        .flatMap(task -> task.question().cell())
        .map(picks::at)
        .orElse(geometry.cells().contains(picks.cursor()) ? picks : Picks.START);
  }

  ConversationRun session() {
    return session;
  }

  private SessionScreen with(Controls changed) {
    return new SessionScreen(session, changed, playOn);
  }

  private SessionView view() {
    return new SessionView(session, controls);
  }
}
