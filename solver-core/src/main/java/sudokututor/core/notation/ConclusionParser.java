package sudokututor.core.notation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Placement;

/** Reads a run of tokens as placements and eliminations, and as nothing else. */
final class ConclusionParser {
  private static final String CELLS = "C(?:[,/]{0,2}C)*+";
  private static final String DIGITS = "/?D(?:[,/]{0,2}D)*+";

  // The letters are those of Token: = is, ~ is not, i in.
  private static final Pattern STATEMENT =
      Pattern.compile(
          String.join(
                  "|",
                  "i?{cells},?[=~]{digits}", // r1c3=4
                  "{digits}[=~]i?{cells}", // 4=r1c3
                  "[=~]{digits}i?{cells}", // -9r1c5
                  "DiC")
              .replace("{cells}", CELLS)
              .replace("{digits}", DIGITS));

  private final List<Token> tokens;
  private final String shape;
  private final Map<Integer, Optional<List<Conclusion>>> parsed = new HashMap<>();

  ConclusionParser(List<Token> tokens) {
    this.tokens = tokens;
    this.shape = Token.shape(tokens);
  }

  /** The conclusions, if the tokens from here to the end are one or more statements. */
  Optional<List<Conclusion>> from(int start) {
    Optional<List<Conclusion>> known = parsed.get(start);
    if (known == null) {
      known = parse(start);
      parsed.put(start, known);
    }
    return known;
  }

  private Optional<List<Conclusion>> parse(int start) {
    Matcher statement = STATEMENT.matcher(shape);
    // In "r1c3=4, 5 in r1c4" only what follows tells where a list ends.
    for (int end = start + 1; end <= shape.length(); end++) {
      if (!statement.region(start, end).matches()) {
        if (statement.hitEnd()) {
          continue;
        }
        break;
      }
      List<Conclusion> first = conclusions(tokens.subList(start, end));
      int next = end;
      while (next < shape.length() && ",;".indexOf(shape.charAt(next)) >= 0) {
        next++;
      }
      // In "-1r1c3, 2 in r1c4" the 2 is not placed.
      if (shape.substring(start, end).contains("~") && shape.startsWith("DiC", next)) {
        continue;
      }
      Optional<List<Conclusion>> rest =
          next == shape.length() ? Optional.of(List.of()) : from(next);
      if (!first.isEmpty() && rest.isPresent()) {
        return Optional.of(Stream.concat(first.stream(), rest.get().stream()).distinct().toList());
      }
    }
    return Optional.empty();
  }

  /** None if the statement leaves a choice open, as "r1c3 is 4 or 5" does. */
  private static List<Conclusion> conclusions(List<Token> statement) {
    boolean negative = statement.contains(Token.Sign.IS_NOT);
    DigitSet digits = Token.digitsIn(statement);
    CellSet cells = Token.cellsIn(statement);
    boolean choice = digits.size() > 1 || statement.contains(Token.Sign.OR);
    // "4 is in r1c1 and r1c2" tells where a candidate is, and places nothing.
    boolean located = statement.contains(Token.Sign.IN) && cells.size() > 1;
    List<Conclusion> conclusions = new ArrayList<>();
    if (negative || !(choice || located)) {
      for (Cell cell : cells) {
        for (int digit : digits) {
          conclusions.add(negative ? new Elimination(cell, digit) : new Placement(cell, digit));
        }
      }
    }
    return conclusions;
  }
}
