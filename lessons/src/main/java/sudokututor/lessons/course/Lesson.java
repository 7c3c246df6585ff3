package sudokututor.lessons.course;

import java.util.List;
import sudokututor.lessons.language.Language;

/** A lesson in one language. */
public record Lesson(Listing listing, Language language, String title, List<Page> pages) {
  public Lesson {
    pages = List.copyOf(pages);
  }

  public static Lesson load(Listing listing, Language language) {
    try {
      return read(listing, language);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "Lesson %s (%s): %s".formatted(listing.id(), language.code(), e.getMessage()), e);
    }
  }

  private static Lesson read(Listing listing, Language language) {
    PageBuilder builder = new PageBuilder(listing, LessonData.load(listing.id()));
    List<Page> pages =
        LessonMarkdown.read(
                Cover.markdown(listing.id(), language), page -> builder.board(page).geometry())
            .stream()
            .map(builder::build)
            .toList();
    return new Lesson(listing, language, Cover.of(listing.id(), language).title(), pages);
  }

  String id() {
    return listing.id();
  }
}
