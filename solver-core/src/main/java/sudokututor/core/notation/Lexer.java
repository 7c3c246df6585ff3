package sudokututor.core.notation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;

/** Cuts a claim in notation into tokens. */
final class Lexer {
  private static final int LONGEST_PHRASE = 8;
  private static final String END = "(?![\\p{L}\\p{N}])";

  private static final Pattern IGNORED = Pattern.compile("[\\s?¿¡)\\]{}\"“”«»]+|!(?!\\s*[=\\w(])");
  private static final Pattern WORD = Pattern.compile("\\s*+[_+/-]?\\s*+([\\p{L}\\p{N}]+)");
  private static final Pattern CELLS = Pattern.compile(Coordinates.CELLS + END);
  private static final Pattern ROWS = Pattern.compile("r(\\d++)" + END);
  private static final Pattern DIGITS =
      Pattern.compile("(\\d++(?:/\\d++)*+)(?:s?" + END + "|(?=[a-jr]\\d))");
  private static final Pattern NUMBER = Pattern.compile("\\s*(\\d++)" + END);
  private static final Pattern TYPE_NUMBER = Pattern.compile("\\s*+\\d[a-d]?" + END);
  private static final Pattern ARROW = Pattern.compile("(?:=+|-+)>");
  private static final Pattern UNEQUAL = Pattern.compile("<>|!=|=/=|/=|-(?=\\(?\\d)");
  private static final Pattern SPACED_MINUS = Pattern.compile("-\\s+(?=\\d)");
  private static final Pattern EQUAL = Pattern.compile("==?|:=|\\+(?=\\(?\\d)");
  private static final Pattern COMMA = Pattern.compile("[,&]");
  private static final Pattern OPENING = Pattern.compile("[(\\[](?=\\d)");
  private static final Pattern BREAK = Pattern.compile("[;:.(\\[]|(?<=\\s)-(?=\\s)");

  private final Vocabulary vocabulary;
  private final Coordinates coordinates;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();

  private int at;

  Lexer(Vocabulary vocabulary, Geometry geometry, String text) {
    this.vocabulary = vocabulary;
    this.coordinates = new Coordinates(geometry);
    this.text = text;
  }

  /** Empty if the text has a word that notation lacks. */
  Optional<List<Token>> tokens() throws UnreadableException {
    while (at < text.length()) {
      if (take(IGNORED).isEmpty() && !chain() && !sign() && !phrase() && !coordinate()) {
        String rest = text.substring(at);
        if (rest.matches("(?s)[-(].*") && Token.shape(tokens).matches(".*(?:K(?:[=~]?D)?|C=C)")) {
          throw new UnreadableException(
              Message.of("claim.broken-chain")
                  .text("word", Vocabulary.quotable(rest.split("\\s*=>|\\R", 2)[0])));
        }
        return Optional.empty();
      }
    }
    return Optional.of(List.copyOf(tokens));
  }

  private boolean chain() throws UnreadableException {
    Optional<Eureka.Found> found = NiceLoop.read(text, at, coordinates);
    if (found.isEmpty()) {
      found = Eureka.read(text, at, coordinates);
    }
    if (found.isPresent()) {
      tokens.add(new Token.Linked(found.get().chain()));
      at = found.get().end();
    }
    return found.isPresent();
  }

  private boolean sign() {
    boolean afterCells = !tokens.isEmpty() && tokens.get(tokens.size() - 1) instanceof Token.Cells;
    if (take(ARROW).isPresent()) {
      tokens.add(Token.Sign.SO);
    } else if (text.startsWith("-(", at) && Token.shape(tokens).endsWith("K")) {
      return false;
    } else if (take(UNEQUAL).isPresent() || (afterCells && take(SPACED_MINUS).isPresent())) {
      tokens.add(Token.Sign.IS_NOT);
    } else if (take(EQUAL).isPresent()) {
      tokens.add(Token.Sign.IS);
    } else if (take(COMMA).isPresent()) {
      tokens.add(Token.Sign.AND);
    } else if (take(OPENING).isEmpty()) {
      if (take(BREAK).isEmpty()) {
        return false;
      }
      tokens.add(Token.Sign.BREAK);
    }
    return true;
  }

  /** Takes the longest run of words that is a technique's name or a keyword. */
  private boolean phrase() throws UnreadableException {
    if (!Character.isLetterOrDigit(text.codePointAt(at))) {
      return false;
    }
    Deque<Map.Entry<String, Integer>> runs = new ArrayDeque<>();
    Matcher word = WORD.matcher(text).region(at, text.length());
    StringBuilder run = new StringBuilder();
    while (runs.size() < LONGEST_PHRASE && word.lookingAt()) {
      runs.push(Map.entry(run.append(word.group(1)).toString(), word.end()));
      word.region(word.end(), text.length());
    }
    for (Map.Entry<String, Integer> phrase : runs) {
      Optional<Token> name = vocabulary.name(phrase.getKey());
      Optional<Keyword> keyword = vocabulary.keyword(phrase.getKey());
      if (name.isPresent() || keyword.isPresent()) {
        int start = at;
        at = phrase.getValue();
        name.ifPresent(tokens::add);
        if (name.isEmpty() && !addKeyword(keyword.get())) {
          at = start;
          return false;
        }
        return true;
      }
    }
    return false;
  }

  private boolean addKeyword(Keyword keyword) throws UnreadableException {
    Optional<House.Kind> kind = keyword.house();
    if (kind.isPresent()) {
      return addHouses(kind.get(), keyword.isPlural());
    }
    if (keyword == Keyword.TYPE) {
      take(TYPE_NUMBER);
    } else if (keyword != Keyword.FILLER) {
      tokens.add(Token.Sign.valueOf(keyword.name()));
    }
    return true;
  }

  /** A house without a number is left to the reader of sentences. */
  private boolean addHouses(House.Kind kind, boolean plural) throws UnreadableException {
    List<House> houses = new ArrayList<>();
    Optional<MatchResult> number = take(NUMBER);
    while (number.isPresent()) {
      houses.addAll(coordinates.houses(kind, number.get().group(1)));
      number = plural ? nextInList() : Optional.empty();
    }
    return !houses.isEmpty() && tokens.add(new Token.Houses(houses));
  }

  private Optional<MatchResult> nextInList() {
    int start = at;
    take(COMMA);
    int beforeWord = at;
    if (take(WORD).flatMap(word -> vocabulary.keyword(word.group(1))).orElse(null) != Keyword.AND) {
      at = beforeWord;
    }
    Optional<MatchResult> number = take(NUMBER);
    if (number.isEmpty()) {
      at = start;
    }
    return number;
  }

  private boolean coordinate() throws UnreadableException {
    Optional<MatchResult> cells = take(CELLS);
    if (cells.isPresent()) {
      tokens.add(coordinates.cells(cells.get().group()));
      return true;
    }
    Optional<MatchResult> rows = take(ROWS);
    if (rows.isPresent()) {
      tokens.add(new Token.Houses(coordinates.houses(House.Kind.ROW, rows.get().group(1))));
      return true;
    }
    Optional<MatchResult> digits = take(DIGITS);
    if (digits.isPresent()) {
      tokens.add(new Token.Digits(coordinates.digits(digits.get().group(1).replace("/", ""))));
    }
    return digits.isPresent();
  }

  private Optional<MatchResult> take(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).useTransparentBounds(true).region(at, text.length());
    if (!matcher.lookingAt()) {
      return Optional.empty();
    }
    at = matcher.end();
    return Optional.of(matcher.toMatchResult());
  }
}
