package sudokututor.tui.terminal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokututor.tui.drawing.Scheme;
import sudokututor.tui.view.BoardChoice;
import sudokututor.tui.view.Size;

/** What a terminal has said about pictures so far, and the protocol that follows from it. */
final class TerminalReplies {
  private static final String KITTY_QUERY = "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";

  /** Sixel's colours, clicks by the pixel, and last the features, which every terminal tells. */
  private static final String LAST_QUERIES = "\033[?1;1;0S\033[?1016$p\033[c";

  private static final int SIXEL_FEATURE = 4;
  private static final int PIXEL_CLICKS = 1016;

  /** A terminal that does not tell is taken to have the characters of a VT340, 10 by 20. */
  private static final int USUAL_WIDTH = 10;

  /** With characters of fewer pixels, candidates cannot be read in a picture. */
  private static final int SMALLEST_HEIGHT = 13;

  private static final int FEWEST_COLOURS = 64;

  /** A larger picture takes too long to make, or too many bytes to send. */
  private static final int LARGEST_SIDE = 1000;

  private static final int SMALLEST_SIDE = 200;

  private final boolean multiplexed;
  private final CellSize cell = new CellSize();
  private boolean answered;
  private boolean kitty;
  private boolean sixel;
  private boolean pixelClicks;
  private int colours = 256;
  private int largestSixel = LARGEST_SIDE;
  private OptionalInt background = OptionalInt.empty();

  TerminalReplies(Map<String, String> environment) {
    String name = environment.getOrDefault("TERM", "");
    multiplexed =
        name.startsWith("tmux") || name.startsWith("screen") || environment.containsKey("TMUX");
  }

  /** tmux would take kitty's question for a new title. */
  String query() {
    return String.join("", multiplexed ? "" : KITTY_QUERY, sizeQuery(), LAST_QUERIES);
  }

  String sizeQuery() {
    return cell.query();
  }

  /**
   * Takes in a reply, given without its escape character. One that is not known is passed over.
   *
   * @return a further question, which may spoil the screen; usually empty
   */
  String hear(String reply, Size window) {
    kitty |= reply.startsWith("_Gi=31;OK");
    OptionalInt told = backgroundIn(reply);
    background = told.isPresent() ? told : background;
    Matcher numbers =
        Pattern.compile("\\[(\\??)(\\d{1,5}(?:;\\d{1,5}){0,40});?(\\$y|[cRSt])").matcher(reply);
    return numbers.matches()
        ? hear(
            numbers.group(1) + numbers.group(3),
            Stream.of(numbers.group(2).split(";")).map(Integer::valueOf).toList(),
            window)
        : "";
  }

  private String hear(String kind, List<Integer> values, Size window) {
    int first = values.get(0);
    int second = values.size() > 1 ? values.get(1) : -1;
    if (kind.equals("?c")) {
      answered = true;
      sixel = values.lastIndexOf(SIXEL_FEATURE) > 0;
    } else if (kind.equals("?$y") && first == PIXEL_CLICKS) {
      pixelClicks = second == 1 || second == 2;
    } else if (kind.equals("t")) {
      cell.hearSize(values, window);
    } else if (kind.equals("?R")) {
      cell.hearCursor(first, second);
    } else if (kind.equals("?S") && first == 1 && second == 0 && values.size() == 3) {
      colours = Math.max(2, values.get(2));
    } else if (kind.equals("?S") && first == 2 && second == 0 && values.size() == 4) {
      int side = Math.min(values.get(2), values.get(3));
      largestSixel = side < SMALLEST_SIDE ? LARGEST_SIDE : Math.min(LARGEST_SIDE, side);
      return multiplexed ? "" : cell.hearLargest(values.get(2), values.get(3), window);
    }
    return "";
  }

  /** The colour in a reply such as {@code ]11;rgb:ffff/ffff/dddd}, as {@code 0xRRGGBB}. */
  static OptionalInt backgroundIn(String reply) {
    String channel = "(\\p{XDigit}{2})\\p{XDigit}{0,2}";
    Matcher rgb =
        Pattern.compile(String.join("/", "]11;rgba?:" + channel, channel, channel)).matcher(reply);
    return rgb.lookingAt()
        ? OptionalInt.of(Integer.parseInt(rgb.group(1) + rgb.group(2) + rgb.group(3), 16))
        : OptionalInt.empty();
  }

  boolean offersPictures() {
    return answered && (kitty || sixel);
  }

  boolean hasAnswered() {
    return answered;
  }

  /** Whether clicks can be reported by the pixel, and those pixels be turned into characters. */
  boolean takesPixelClicks() {
    return pixelClicks && cell.isKnown();
  }

  /** How to show pictures, if they are to be shown. */
  Optional<PictureSupport> support(BoardChoice choice) {
    // tmux offers sixel whether or not the terminal round it has any.
    boolean doubtful =
        multiplexed
            || (cell.isKnown() && cell.height() < SMALLEST_HEIGHT)
            || (!kitty && (!cell.isKnown() || colours < FEWEST_COLOURS));
    boolean wanted = choice == BoardChoice.PIXELS || (choice == BoardChoice.AUTO && !doubtful);
    if (!wanted || !offersPictures()) {
      return Optional.empty();
    }
    return Optional.of(
        new PictureSupport(
            kitty ? PictureSupport.Protocol.KITTY : PictureSupport.Protocol.SIXEL,
            cell.isKnown() ? cell.width() : USUAL_WIDTH,
            cell.isKnown() ? cell.height() : 2 * USUAL_WIDTH,
            colours,
            kitty ? LARGEST_SIDE : largestSixel,
            background.orElse(Scheme.DARK.background())));
  }
}
