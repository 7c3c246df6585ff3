package sudokututor.lessons.dialogue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;

/** Words to show: a message still to be put into a language, or a lesson's own prose. */
public sealed interface Text {
  List<Span> spans(Wording words);

  default String plain(Wording words) {
    return spans(words).stream().map(Span::text).collect(Collectors.joining());
  }

  /** A run of words; strong ones are new terms. */
  record Span(String text, boolean strong) {}

  record Said(Message message) implements Text {
    @Override
    public List<Span> spans(Wording words) {
      return List.of(new Span(words.say(message), false));
    }
  }

  /** A message whose cells are only examples of how to write, and so are not marked. */
  record Advice(Message message) implements Text {
    @Override
    public List<Span> spans(Wording words) {
      return new Said(message).spans(words);
    }
  }

  /** Sentences that make one paragraph. */
  record Joined(List<Text> parts) implements Text {
    @Override
    public List<Span> spans(Wording words) {
      return parts.stream()
          .flatMap(
              part -> Stream.concat(Stream.of(new Span(" ", false)), part.spans(words).stream()))
          .skip(1)
          .toList();
    }
  }

  record Written(List<Span> content) implements Text {
    public Written {
      content = List.copyOf(content);
    }

    @Override
    public List<Span> spans(Wording words) {
      return content;
    }
  }
}
