package sudokututor.lessons.bank;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.mining.DrillRules;

/** The positions that drills are served from. A technique's file is read when first asked for. */
public final class DrillBank {
  private record Contents(Optional<DrillRules> rules, List<BankedPosition> positions) {}

  private final Map<TechniqueId, Contents> files = new ConcurrentHashMap<>();

  private DrillBank() {}

  /** The bank that comes with the program. Keep the instance: it remembers what it has read. */
  public static DrillBank shipped() {
    return new DrillBank();
  }

  /**
   * Positions in which this technique, or search, applies and nothing excluded does: sparse to
   * cluttered.
   */
  public List<BankedPosition> positions(TechniqueId technique) {
    return file(technique).positions().stream()
        .filter(banked -> banked.lookAlike().isEmpty())
        .toList();
  }

  /** Positions in which it only seems to apply: sparse to cluttered. Search has none. */
  public List<BankedPosition> nearMisses(TechniqueId technique) {
    return file(technique).positions().stream()
        .filter(banked -> banked.lookAlike().isPresent())
        .toList();
  }

  /** The rules that the technique's file was mined by; none if it has no file yet. */
  public Optional<DrillRules> rules(TechniqueId technique) {
    return file(technique).rules();
  }

  /**
   * Whether none of these techniques offers a simpler step than the position's own. Only those that
   * its file does not exclude already have to be tried.
   */
  public boolean isSimplest(BankedPosition position, Predicate<TechniqueId> known) {
    List<TechniqueId> excluded = rules(position.technique()).orElseThrow().excluded().ids();
    return Catalogue.full()
        .before(position.technique())
        .only(id -> known.test(id) && !excluded.contains(id))
        .next(position.board())
        .isEmpty();
  }

  private Contents file(TechniqueId technique) {
    return files.computeIfAbsent(technique, DrillBank::read);
  }

  private static Contents read(TechniqueId technique) {
    try (InputStream stream = DrillBank.class.getResourceAsStream(BankFile.name(technique))) {
      List<String> lines =
          stream == null
              ? List.of()
              : new String(stream.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
      return new Contents(
          lines.stream()
              .filter(line -> line.startsWith(BankFile.EXCLUDES))
              .findFirst()
              .map(line -> List.of(line.split(" ")))
              .map(ids -> Catalogue.full().only(id -> ids.contains(id.value())))
              .map(excluded -> new DrillRules(technique, excluded)),
          lines.stream()
              .filter(line -> line.startsWith(":"))
              .map(line -> BankLine.parse(technique, line))
              .toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
