package sudokututor.lessons.session;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Conversation;
import sudokututor.lessons.dialogue.ConversationRun;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.game.Sheet;

/**
 * A lesson, a round of drills or a tour.
 *
 * @param lastPlayable the latest position that could be taken to the coach
 */
record GuidedActivity(ConversationRun run, Optional<Board> lastPlayable) implements Activity {
  private static final Set<Command> TURNING =
      Set.of(Command.Verb.CONTINUE, Command.Verb.BACK, Command.Verb.SKIP);
  private static final Set<Command> HELPING =
      Set.of(Command.Verb.HINT, Command.Verb.REVEAL, Command.Verb.UNDO, Command.Verb.TICK);

  @Override
  public Message heading() {
    return run.heading();
  }

  @Override
  public Scene scene() {
    return run.conversation().scene();
  }

  @Override
  public Optional<Conversation> conversation() {
    return Optional.of(run.conversation());
  }

  @Override
  public boolean invites(Command command) {
    return TURNING.contains(command)
        || HELPING.contains(command)
        || (command == Command.Verb.AUTOMATIC_MARKS && run.offersPaper())
        || (command == Command.Verb.PLAY && run.playable().isPresent())
        || (command == Command.Verb.FINISH
            && run.conversation().task().flatMap(Task::handOver).isPresent());
  }

  @Override
  public boolean allowsHints() {
    return run.allowsHints();
  }

  @Override
  public int undoable() {
    return run.conversation().answers();
  }

  @Override
  public Sheet sheet(Sheet earlier) {
    return earlier.over(scene().board());
  }

  @Override
  public Optional<Reply> act(Command command, Learner learner) {
    if (command == Command.Verb.PLAY) {
      return lastPlayable.map(
          board -> Reply.of(this, new SessionEffect.Open(Session.play(Game.of(board), learner))));
    }
    boolean automatic = learner.assistance().automaticMarks();
    if (command == Command.Verb.AUTOMATIC_MARKS && run.offersPaper()) {
      ConversationRun other = run.onPaper(automatic);
      return Optional.of(
          new Reply(
              Optional.of(new GuidedActivity(other, lastPlayable)),
              !other.equals(run),
              List.of(
                  new SessionEffect.SaveAssistance(
                      new Learner.Assistance(!automatic, learner.assistance().flagsMistakes())),
                  SessionEffect.Signal.SPOKE)));
    }
    boolean answers = command instanceof Command.Answer && run.conversation().task().isPresent();
    if (!answers && command != Command.Verb.AIDED && !invites(command)) {
      return Optional.empty();
    }
    ConversationRun.Sequel sequel = run.act(command, learner.now());
    Optional<ConversationRun> next =
        sequel.session().map(on -> TURNING.contains(command) ? on.onPaper(!automatic) : on);
    Reply reply =
        new Reply(
            next.map(on -> new GuidedActivity(on, on.playable().or(() -> lastPlayable))),
            TURNING.contains(command)
                && next.filter(on -> on.conversation().turn().equals(run.conversation().turn()))
                    .isEmpty(),
            List.of(new SessionEffect.Remember(sequel.entries()), SessionEffect.Signal.SPOKE));
    if (next.isEmpty()) {
      return Optional.of(run.leadsTo().map(SessionEffect.GoOn::new).map(reply::with).orElse(reply));
    }
    boolean misunderstood =
        command instanceof Command.Typed
            && next.map(ConversationRun::conversation)
                .filter(now -> now.scene().tone() == Tone.NEUTRAL && now.answers() == undoable())
                .isPresent();
    return Optional.of(misunderstood ? reply.with(SessionEffect.Signal.MISUNDERSTOOD) : reply);
  }
}
