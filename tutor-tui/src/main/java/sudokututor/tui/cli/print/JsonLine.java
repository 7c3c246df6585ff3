package sudokututor.tui.cli.print;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.io.output.StringBuilderWriter;
import org.jspecify.annotations.Nullable;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Step;
import sudokututor.core.explain.Wording;
import sudokututor.core.format.Printable;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Placement;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.Truth;
import sudokututor.core.reasoning.Link;
import sudokututor.core.reasoning.Node;

/** Builds one JSON object on one line. */
public final class JsonLine {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder().characterEscapes(new TerminalSafe()).build();

  private final StringBuilderWriter line = new StringBuilderWriter(256);
  private final JsonGenerator json;

  private interface Writing {
    void run() throws IOException;
  }

  /** Also escapes what JSON allows but a terminal would obey, such as U+009B and U+202E. */
  private static final class TerminalSafe extends CharacterEscapes {
    private static final long serialVersionUID = 1;

    @Override
    public int[] getEscapeCodesForAscii() {
      int[] codes = standardAsciiEscapesForJSON();
      codes[0x7F] = ESCAPE_STANDARD;
      return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return Character.isSurrogate((char) character) || Printable.isHarmless(character)
          ? null
          : new SerializedString(
              "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) character));
    }
  }

  public JsonLine() {
    try {
      json = FACTORY.createGenerator(line);
      json.writeStartObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public JsonLine text(String name, @Nullable String value) {
    return write(() -> json.writeStringField(name, value));
  }

  public JsonLine number(String name, long value) {
    return write(() -> json.writeNumberField(name, value));
  }

  public JsonLine decimal(String name, double value) {
    return write(() -> json.writeNumberField(name, value));
  }

  public JsonLine flag(String name, boolean value) {
    return write(() -> json.writeBooleanField(name, value));
  }

  /** An array of the values' printed forms. */
  public JsonLine texts(String name, List<?> values) {
    return write(() -> array(name, values, Object.class));
  }

  public JsonLine object(String name, Runnable fields) {
    return write(
        () -> {
          json.writeObjectFieldStart(name);
          fields.run();
          json.writeEndObject();
        });
  }

  /** The {@code steps} array, which is the same for every command. */
  public JsonLine steps(List<? extends Step> steps, Wording words) {
    return write(
        () -> {
          json.writeArrayFieldStart("steps");
          for (Step step : steps) {
            writeStep(step, words);
          }
          json.writeEndArray();
        });
  }

  public String end() {
    write(json::close);
    return line.toString();
  }

  private void writeStep(Step step, Wording words) throws IOException {
    List<Conclusion> conclusions = step.conclusions();
    json.writeStartObject();
    json.writeStringField("technique", step.technique().value());
    array("placements", conclusions, Placement.class);
    array("eliminations", conclusions, Elimination.class);
    json.writeStringField("explanation", step.explain().text(words));
    if (step instanceof Deduction deduction) {
      Proof proof = deduction.proof();
      json.writeObjectFieldStart("proof");
      array("truths", proof.truths(), Truth.class);
      array("swap", proof.swap().toList(), Cell.class);
      json.writeEndObject();
    }
    List<Link> links = step.arrows();
    if (!links.isEmpty()) {
      json.writeArrayFieldStart("links");
      for (Link link : links) {
        json.writeStartObject();
        texts("from", candidates(link.from()))
            .texts("to", candidates(link.to()))
            .flag("strong", link.strong());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private static List<String> candidates(Node node) {
    List<String> names = new ArrayList<>();
    for (Cell cell : node.cells()) {
      names.add(node.digit() + cell.toString());
    }
    return names;
  }

  /** The printed forms of the values of one type. */
  private void array(String name, List<?> values, Class<?> type) throws IOException {
    json.writeArrayFieldStart(name);
    for (Object value : values) {
      if (type.isInstance(value)) {
        json.writeString(value.toString());
      }
    }
    json.writeEndArray();
  }

  private JsonLine write(Writing writing) {
    try {
      writing.run();
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
