package sudokututor.tui.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.grid.Cell;
import sudokututor.tui.app.Event;
import sudokututor.tui.picture.Spot;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.BoardChoice;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Size;
import sudokututor.tui.view.Style;

/** What is sent to a terminal that gives these replies. */
class TerminalPicturesTest {
  private static final String SIXEL = "[6;20;10t [?62;4c";
  private static final String KITTY = "_Gi=31;OK [6;20;10t [?62c";
  private static final String SIXEL_PICTURE = "\033P0;1q";
  private static final String KITTY_PICTURE = "\033_Ga=T";
  private static final String WIPE = "\033[2J";

  private final ByteArrayOutputStream sent = new ByteArrayOutputStream();
  private final List<Runnable> waiting = new ArrayList<>();
  private Size size = Size.MINIMUM;
  private BoardChoice choice = BoardChoice.AUTO;
  private Appearance appearance = Appearance.FULL;
  private Painter painter;
  private TerminalPictures pictures;
  private int redraws;

  private void open(String name) throws IOException {
    XtermTerminal terminal = new XtermTerminal(sent, size);
    painter = new Painter(terminal, Theme.DARK);
    pictures =
        new TerminalPictures(
            terminal,
            painter,
            new TerminalReplies(Map.of("TERM", name)),
            waiting::add,
            () -> redraws++);
    painter.start();
    pictures.start();
  }

  private void answer(String replies) throws IOException {
    for (String reply : replies.split(" ", -1)) {
      pictures.hear(reply);
    }
    waiting.forEach(Runnable::run);
    waiting.clear();
  }

  /** Gives what the frame after the replies sends. */
  private String openAndAnswer(String replies) throws IOException {
    open("xterm");
    paint(board(1));
    answer(replies);
    return paint(board(1));
  }

  private Frame board(int cursorRow) {
    return Frames.withBoard(size, Cell.at(cursorRow, 1));
  }

  private String paint(Frame frame) throws IOException {
    sent.reset();
    pictures.paint(frame, appearance.withPixels(pictures.areShown(choice, appearance)));
    return sent.toString(StandardCharsets.UTF_8);
  }

  private static String kindOf(String frame) {
    return frame.contains(KITTY_PICTURE)
        ? "kitty"
        : frame.contains(SIXEL_PICTURE) ? "sixel" : "text";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          xterm  | _Gi=31;OK [6;20;10t [?62;c           | kitty | kitty
          xterm  | _Gi=31;OK [6;20;10t [?62;4c          | kitty | kitty
          xterm  | _Gi=31;OK [?62c                      | kitty | kitty
          xterm  | _Gi=31;ENOTSUPPORTED [6;20;10t [?62c | text  | text
          foot   | [6;20;10t [?62;4;22c                 | sixel | sixel
          xterm  | [4;480;800t [?62;4c                  | sixel | sixel
          xterm  | [?2;0;720;456S [?1;0;256S [?63;1;4c  | sixel | sixel
          xterm  | [?2;3S [?1;3S [?64;1;2;6;22c         | text  | text
          xterm  | [6;20;10t [?4;6c                     | text  | text
          xterm  | [6;20;10t                            | text  | text
          xterm  | [?62;4c                              | text  | sixel
          xterm  | [6;0;0t [6;99999;99999t [?62;4c      | text  | sixel
          xterm  | [6;10;5t [?62;4c                     | text  | sixel
          xterm  | [6;20;10t [?1;0;16S [?62;4c          | text  | sixel
          tmux   | [6;20;10t [?1;2;4c                   | text  | sixel
          """)
  void theRepliesDecideTheProtocol(String name, String replies, String automatic, String insisted)
      throws IOException {
    open(name);
    paint(board(1));
    answer(replies);

    assertThat(kindOf(paint(board(2)))).isEqualTo(automatic);
    choice = BoardChoice.PIXELS;
    paint(board(2));
    answer("");
    assertThat(kindOf(paint(board(3)))).isEqualTo(insisted);
  }

  @Test
  void theFirstFrameWaitsNeitherForRepliesNorForTheEncoder() throws IOException {
    open("xterm");

    assertThat(paint(board(1))).contains("\033[c", "title");
    pictures.hear("_Gi=31;OK");
    pictures.hear("[?62c");
    assertThat(kindOf(paint(board(2)))).isEqualTo("text");
    answer("");
    assertThat(redraws).isOne();
    assertThat(paint(board(2))).contains(KITTY_PICTURE);
  }

  @ParameterizedTest
  @CsvSource({"TEXT, true, false", "AUTO, false, false", "AUTO, true, true"})
  void aLearnerWhoWantsTextIsAskedNothing(BoardChoice wanted, boolean colour, boolean ascii)
      throws IOException {
    choice = wanted;
    appearance = new Appearance(colour, ascii);
    open("xterm");

    assertThat(paint(board(1))).contains("title").doesNotContain("\033[c", "\033_G");
    answer(KITTY);
    assertThat(kindOf(paint(board(2)))).isEqualTo("text");
  }

  @ParameterizedTest
  @ValueSource(strings = {SIXEL, KITTY})
  void aPictureIsSentOnlyWhenItChangesOrTheScreenWasWiped(String replies) throws IOException {
    String protocol = kindOf(openAndAnswer(replies));

    assertThat(paint(board(1))).hasSizeLessThan(40);
    assertThat(kindOf(paint(board(2)))).isEqualTo(protocol).isNotEqualTo("text");
    painter.forgetScreen();
    assertThat(paint(board(2)))
        .containsSubsequence(WIPE, replies.equals(KITTY) ? KITTY_PICTURE : SIXEL_PICTURE);
  }

  @ParameterizedTest
  @ValueSource(strings = {SIXEL, KITTY})
  void nothingIsLeftOnAnotherScreenOrAfterLeaving(String replies) throws IOException {
    String removal = replies.equals(KITTY) ? PictureEncoder.KITTY_DELETE : WIPE;
    assertThat(openAndAnswer("[?1016;2$y " + replies)).contains("\033[?1016h");

    assertThat(paint(Frames.of(size, Style.PLAIN, "help")))
        .contains(removal, "\033[?1016l", "help");
    assertThat(kindOf(paint(board(1)))).isNotEqualTo("text");
    sent.reset();
    pictures.stop();
    painter.stop();
    assertThat(sent.toString(StandardCharsets.UTF_8))
        .containsSubsequence(removal, "\033[?1016l", "\033[?1049l");
    assertThat(paint(board(2))).isEmpty();
  }

  @Test
  void aNewFontOrBackgroundGetsANewPicture() throws IOException {
    assertThat(openAndAnswer(SIXEL)).contains("\"1;1;438;438#0;2;11;11;11");

    pictures.askForSizes();
    answer("[6;30;15t ]11;rgb:ffff/ffff/ffff");
    assertThat(paint(board(1))).containsSubsequence(WIPE, "\"1;1;660;660#0;2;100;100;100");
  }

  @Test
  void anXtermThatKeepsItsSizeToItselfIsMeasured() throws IOException {
    size = Size.ROOMY;
    assertThat(openAndAnswer("[?2;0;1000;760S [?63;4c")).doesNotContain(SIXEL_PICTURE);

    answer("[?36;101;1R");
    assertThat(paint(board(1))).contains("\"1;1;720;720");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[6;60;30t [?62;4c", "_Gi=31;OK [6;60;30t [?62c"})
  void theFullestBoardOnTheLargestScreenIsASmallPicture(String replies) throws IOException {
    size = Size.ROOMY;
    openAndAnswer(replies);

    assertThat(paint(board(2)).length()).isBetween(10_000, PictureEncoder.MOST_BYTES);
  }

  @Test
  void aClickHitsTheCandidateUnderThePointer() throws IOException {
    openAndAnswer("[?1016;2$y " + SIXEL);

    assertThat(hit(35, 46)).isEqualTo("r1c1 1");
    assertThat(hit(64, 75)).isEqualTo("r1c1 9");
    assertThat(hit(420, 430)).isEqualTo("r9c9 5");
    assertThat(pictures.resolve(new Event.Clicked(new Point(15, 200), false)).spot())
        .as("on a row's name")
        .isEmpty();
    assertThat(pictures.resolve(new Event.Clicked(new Point(705, 465), true)))
        .isEqualTo(new Event.Clicked(new Point(70, 23), true));
  }

  @Test
  void aTerminalThatReportsOnlyCharactersHitsWhatIsAtTheirMiddle() throws IOException {
    openAndAnswer(SIXEL);

    assertThat(hit(3, 2)).isEqualTo("r1c1 1");
  }

  private String hit(int x, int y) {
    Event.Clicked click = pictures.resolve(new Event.Clicked(new Point(x, y), false));
    Spot spot = click.spot().orElseThrow();
    return spot.cell() + " " + spot.candidate().orElseThrow().digit();
  }
}
