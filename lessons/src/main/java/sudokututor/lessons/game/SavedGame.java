package sudokututor.lessons.game;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A game as it was stored, in {@link GameText}'s words, and when. */
public record SavedGame(String text, Instant savedAt) {
  /** The game, unless this release cannot read it. */
  public Optional<Game> game() {
    return GameText.read(text);
  }

  /**
   * The first unfinished game that carries on from a new one. A bare puzzle also finds a game that
   * began at a later position of it.
   */
  public static Optional<Game> continuing(Game fresh, List<SavedGame> saved) {
    boolean bare = fresh.moves().isEmpty() && fresh.start().equals(fresh.start().puzzle());
    return saved.stream()
        .flatMap(stored -> stored.game().stream())
        .filter(game -> !game.isSolved() && !game.equals(fresh))
        .filter(game -> fresh.start().equals(bare ? game.start().puzzle() : game.start()))
        .filter(
            game ->
                game.moves().stream().limit(fresh.moves().size()).toList().equals(fresh.moves()))
        .findFirst();
  }
}
