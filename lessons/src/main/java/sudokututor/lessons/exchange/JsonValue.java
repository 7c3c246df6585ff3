package sudokututor.lessons.exchange;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.core.format.MalformedPuzzle;

/**
 * A JSON value and the line on which it starts.
 *
 * @param text a string's or a number's text; empty for an object or an array
 * @param name the member that it is the value of; empty for any other
 * @param children the values inside an object or an array
 */
record JsonValue(int line, String name, JsonToken kind, String text, List<JsonValue> children) {
  static final int DEEPEST = 32;
  static final int MOST_VALUES = 1_000_000;

  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxTokenCount(MOST_VALUES)
                  .build())
          .build();

  static JsonGenerator generator(OutputStream out) throws IOException {
    return FACTORY.createGenerator(out);
  }

  /**
   * The first value in a text, unless it is not JSON or more than a comma follows it.
   *
   * @throws MalformedPuzzle if it is past a limit
   */
  static Optional<JsonValue> parse(int firstLine, String json) throws MalformedPuzzle {
    try (JsonParser parser = FACTORY.createParser(json.strip().replaceFirst("[,;]$", ""))) {
      if (parser.nextToken() == null) {
        return Optional.empty();
      }
      JsonValue value = read(parser, firstLine);
      return parser.nextToken() == null ? Optional.of(value) : Optional.empty();
    } catch (StreamConstraintsException e) {
      throw new MalformedPuzzle(
          Message.of("format.json.too-big").count("depth", DEEPEST).count("limit", MOST_VALUES));
    } catch (IOException notJson) {
      return Optional.empty();
    }
  }

  Optional<JsonValue> member(String wanted) {
    return children.stream()
        .filter(child -> child.name.equals(wanted) && child.kind != JsonToken.VALUE_NULL)
        .findFirst();
  }

  /** A member's text, or an empty one. */
  String text(String member) {
    return member(member).map(JsonValue::text).orElse("");
  }

  /** A member's children, or none. */
  List<JsonValue> children(String member) {
    return member(member).map(JsonValue::children).orElse(List.of());
  }

  boolean isArray() {
    return kind == JsonToken.START_ARRAY;
  }

  private static JsonValue read(JsonParser parser, int firstLine) throws IOException {
    int line = firstLine + parser.currentTokenLocation().getLineNr() - 1;
    String name = Objects.requireNonNullElse(parser.currentName(), "");
    JsonToken kind = parser.currentToken();
    if (kind.isScalarValue()) {
      return new JsonValue(line, name, kind, parser.getText(), List.of());
    }
    List<JsonValue> children = new ArrayList<>();
    while (!parser.nextToken().isStructEnd()) {
      if (parser.currentToken() != JsonToken.FIELD_NAME) {
        children.add(read(parser, firstLine));
      }
    }
    return new JsonValue(line, name, kind, "", children);
  }
}
