package sudokututor.tui.screen.coach;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import sudokututor.core.explain.Message;
import sudokututor.lessons.coach.Coach;
import sudokututor.lessons.coach.Comment;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.game.Exports;
import sudokututor.lessons.game.Move;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Effect;
import sudokututor.tui.app.Event;
import sudokututor.tui.app.Transition;
import sudokututor.tui.screen.session.Lessons;
import sudokututor.tui.store.Settings;
import sudokututor.tui.widget.TextField;

/** The coach's commands, each with its key. The "more" menu lists them all. */
enum CoachCommand {
  HINT('?'),
  REVEAL('!'),
  ACCEPT('a'),
  WALK('v'),
  WHY_NOT('w'),
  STEPS('e'),
  MISTAKES('m'),
  DEDUCE('d'),
  REMOVALS('x'),
  TYPE('\t'),
  NOTES('n'),
  HIGHLIGHT('f'),
  COLOUR('c'),
  CLEAR_COLOURS('C'),
  UNDO('u'),
  REDO('r'),
  AUTOMATIC_MARKS('A'),
  FILL_NOTES('N'),
  FLAG_MISTAKES('M'),
  LESSON('g'),
  EXPORT('s'),
  MORE('o'),
  QUIT('q');

  private final char key;

  CoachCommand(char key) {
    this.key = key;
  }

  static Optional<CoachCommand> forKey(Event event) {
    return event == Event.Key.TAB
        ? Optional.of(TYPE)
        : Stream.of(values()).filter(command -> event.is(command.key)).findFirst();
  }

  String keyName() {
    return this == TYPE ? "Tab" : String.valueOf(key);
  }

  /** What the command does; for a setting, what it would change it to. */
  Message label(Settings settings) {
    boolean on =
        (this == AUTOMATIC_MARKS && settings.automaticMarks())
            || (this == FLAG_MISTAKES && settings.flagMistakesAtOnce());
    return Message.of(
        "coach.command." + name().toLowerCase(Locale.ROOT).replace('_', '-') + (on ? ".off" : ""));
  }

  Transition run(CoachScreen screen, Context context) {
    Coach coach = screen.coach();
    Desk desk = screen.desk();
    Settings settings = context.settings();
    Function<Coach, Transition> coached =
        next ->
            screen.to(
                next, desk.holding(desk.tool().isDeducing() ? Tool.PEN : desk.tool()), context);
    Function<Desk, Transition> retooled =
        next -> screen.to(coach.saying(Comment.NONE), next, context);
    int moves = coach.game().moves().size();
    return switch (this) {
      case HINT -> coached.apply(coach.hint(Course.studied(context.progress())));
      case REVEAL -> coached.apply(coach.reveal(Course.studied(context.progress())));
      case ACCEPT -> coached.apply(coach.accept());
      case MISTAKES -> coached.apply(coach.checkMistakes());
      case UNDO ->
          desk.claim().isPresent()
              ? screen.with(withoutLastPick(desk))
              : coached.apply(coach.returnTo(moves - 1));
      case REDO -> coached.apply(coach.returnTo(moves + 1));
      case CLEAR_COLOURS -> coached.apply(coach.play(new Move.ClearPaint(), false));
      case FILL_NOTES ->
          coached.apply(coach.play(new Move.FillNotes(), false)).with(saving(settings));
      case AUTOMATIC_MARKS, FLAG_MISTAKES ->
          coached.apply(told(coach, settings)).with(saving(settings));
      case WHY_NOT -> retooled.apply(desk.holding(Tool.WHY_NOT));
      case HIGHLIGHT -> retooled.apply(desk.holding(Tool.HIGHLIGHT));
      case DEDUCE -> retooled.apply(desk.holding(Tool.PATTERN));
      case REMOVALS ->
          retooled.apply(desk.holding(desk.tool() == Tool.REMOVALS ? Tool.PATTERN : Tool.REMOVALS));
      case NOTES ->
          retooled.apply(desk.holding(desk.tool() == Tool.PENCIL ? Tool.PEN : Tool.PENCIL));
      case COLOUR -> retooled.apply(desk.nextColour());
      case TYPE -> screen.with(desk.typing(Optional.of(TextField.EMPTY)));
      case WALK -> CoachMenus.walk(screen);
      case STEPS -> CoachMenus.steps(screen, context);
      case LESSON ->
          coach
              .comment()
              .lesson()
              .flatMap(Course::find)
              .map(lesson -> Lessons.open(lesson, context).over(screen))
              .orElse(screen.stay());
      case EXPORT ->
          screen
              .open(CoachMenus.export(coach.game().board()))
              .with(new Effect.PrintOnExit(Exports.of(coach.game().board())));
      case MORE -> CoachMenus.commands(screen).stay();
      case QUIT -> Transition.QUIT;
    };
  }

  private Effect saving(Settings settings) {
    return new Effect.SaveSettings(
        this == FLAG_MISTAKES
            ? settings.withFlagMistakesAtOnce(!settings.flagMistakesAtOnce())
            : settings.withAutomaticMarks(this == AUTOMATIC_MARKS && !settings.automaticMarks()));
  }

  private Coach told(Coach coach, Settings before) {
    return coach.saying(Comment.of(Message.of(label(before).key() + ".done")));
  }

  private static Desk withoutLastPick(Desk desk) {
    return desk.removals().isEmpty()
        ? desk.withPattern(desk.pattern().withoutLast())
        : desk.withRemovals(desk.removals().withoutLast());
  }
}
