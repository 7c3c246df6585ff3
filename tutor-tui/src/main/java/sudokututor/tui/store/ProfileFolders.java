package sudokututor.tui.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Each profile is a data folder of its own inside the main one, with its name in a file. */
record ProfileFolders(DataFolder main) {
  private static final String FOLDER = "profiles";
  private static final String NAME_FILE = "profile.txt";
  private static final FormatHeader HEADER = new FormatHeader("profile", 1);

  DataFolder of(Profile profile) {
    return profile.isMain() ? main : inside(profile.folderName());
  }

  /** In the order of their names. A folder whose name file is lost goes by its own letters. */
  List<Profile> list() throws IOException {
    List<Profile> profiles = new ArrayList<>();
    for (String entry : main.list(FOLDER)) {
      if (Files.isDirectory(inside(entry).path(""))) {
        inside(entry)
            .readText(NAME_FILE)
            .flatMap(text -> text.lines().skip(1).findFirst())
            .flatMap(Profile::named)
            .or(() -> Profile.named(entry.replaceFirst("-\\p{XDigit}{8}$", "")))
            .filter(profile -> profile.folderName().equals(entry))
            .ifPresent(profiles::add);
      }
    }
    profiles.sort(Comparator.comparing(Profile::name, Collator.getInstance(Locale.ROOT)));
    return profiles;
  }

  void create(Profile profile) throws IOException {
    DataFolder folder = of(profile);
    if (!profile.isMain() && folder.attributes(NAME_FILE).isEmpty()) {
      String text = HEADER.line() + "\n" + profile.name() + "\n";
      folder.whileLocked(() -> folder.replace(NAME_FILE, text.getBytes(StandardCharsets.UTF_8)));
    }
  }

  private DataFolder inside(String entry) {
    return new DataFolder(main.name() + "/" + FOLDER + "/" + entry);
  }
}
