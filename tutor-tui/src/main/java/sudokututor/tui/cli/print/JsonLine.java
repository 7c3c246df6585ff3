package sudokututor.tui.cli.print;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Step;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Placement;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.Truth;
import sudokututor.core.reasoning.Link;
import sudokututor.core.reasoning.Node;

/**
 * Builds one JSON object on one line. Jackson escapes the strings; its generator is left out, since
 * setting one up costs more than solving a puzzle.
 */
public final class JsonLine {
  private static final int USUAL_STEP_LENGTH = 350;

  private final StringBuilder json = new StringBuilder(256).append('{');

  public JsonLine text(String name, @Nullable String value) {
    if (value == null) {
      field(name).append("null");
    } else {
      quote(value, field(name));
    }
    return this;
  }

  public JsonLine number(String name, long value) {
    field(name).append(value);
    return this;
  }

  public JsonLine decimal(String name, double value) {
    field(name).append(value);
    return this;
  }

  public JsonLine flag(String name, boolean value) {
    field(name).append(value);
    return this;
  }

  /** An array of the values' printed forms. */
  public JsonLine texts(String name, List<?> values) {
    field(name).append('[');
    for (int at = 0; at < values.size(); at++) {
      quote(values.get(at).toString(), separated());
    }
    json.append(']');
    return this;
  }

  public JsonLine object(String name, Runnable fields) {
    field(name).append('{');
    fields.run();
    json.append('}');
    return this;
  }

  /** The {@code steps} array, which is the same for every command. */
  public JsonLine steps(List<? extends Step> steps, Wording words) {
    json.ensureCapacity(json.length() + USUAL_STEP_LENGTH * steps.size());
    field("steps").append('[');
    for (Step step : steps) {
      separated().append('{');
      writeStep(step, words);
      json.append('}');
    }
    json.append(']');
    return this;
  }

  public String end() {
    return json.append('}').toString();
  }

  private void writeStep(Step step, Wording words) {
    // Steps are most of what is ever printed, so their fixed parts are written in few pieces.
    List<Conclusion> conclusions = step.conclusions();
    json.append("\"technique\":\"").append(step.technique().value()).append("\",\"placements\":[");
    notations(conclusions, Placement.class);
    json.append("],\"eliminations\":[");
    notations(conclusions, Elimination.class);
    quote(step.explain().text(words), json.append("],\"explanation\":"));
    if (step instanceof Deduction deduction) {
      Proof proof = deduction.proof();
      json.append(",\"proof\":{\"truths\":[");
      notations(proof.truths(), Truth.class);
      json.append("],\"swap\":[");
      notations(proof.swap().toList(), Cell.class);
      json.append("]}");
    }
    List<Link> links = step.arrows();
    if (!links.isEmpty()) {
      field("links").append('[');
      for (Link link : links) {
        separated().append('{');
        texts("from", candidates(link.from()))
            .texts("to", candidates(link.to()))
            .flag("strong", link.strong());
        json.append('}');
      }
      json.append(']');
    }
  }

  private static List<String> candidates(Node node) {
    List<String> names = new ArrayList<>();
    for (Cell cell : node.cells()) {
      names.add(node.digit() + cell.toString());
    }
    return names;
  }

  /** The values of one type, whose printed forms have nothing to escape. */
  private void notations(List<?> values, Class<?> type) {
    String opening = "\"";
    for (int at = 0; at < values.size(); at++) {
      if (type.isInstance(values.get(at))) {
        json.append(opening).append(values.get(at)).append('"');
        opening = ",\"";
      }
    }
  }

  private StringBuilder field(String name) {
    // Names are the program's own words and technique ids, so they need no escaping.
    return separated().append('"').append(name).append("\":");
  }

  private StringBuilder separated() {
    char last = json.charAt(json.length() - 1);
    return last == '{' || last == '[' ? json : json.append(',');
  }

  private static void quote(String text, StringBuilder out) {
    out.append('"');
    if (needsEscaping(text)) {
      JsonStringEncoder.getInstance().quoteAsString(text, out);
    } else {
      out.append(text);
    }
    out.append('"');
  }

  private static boolean needsEscaping(String text) {
    // Beyond Latin-1 a character becomes a question mark, which needs none either.
    for (byte character : text.getBytes(StandardCharsets.ISO_8859_1)) {
      if ((character & 0xFF) < ' ' || character == '"' || character == '\\') {
        return true;
      }
    }
    return false;
  }
}
