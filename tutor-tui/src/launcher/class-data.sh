# Part of the launcher. An archive of the classes that a rehearsal loads halves the time to start.
# It is only a help: whatever goes wrong here, the program runs without one.
# shellcheck shell=sh

# rehearse FILE: an empty FILE records that this JVM cannot make an archive, so it is not asked again.
rehearse() (
  work=$cache/rehearsal.$$
  umask 077
  mkdir -p "$work" || exit
  trap 'rm -rf "$work"' EXIT
  trap 'exit 130' HUP INT TERM
  # shellcheck disable=SC2086
  "$java" $jvm_always $jvm_screens -XX:ArchiveClassesAtExit="$work/new" \
    -cp "$jar" sudokututor.tui.cli.WarmUpRun "$work" && [ -f "$work/new" ] ||
    { rm -f "$work/new" && true >"$work/new"; } || exit
  # The name holds the size, because a JVM crashes on an archive that has been cut short.
  rm -f "$1".*.jsa
  mv -f "$work/new" "$1.$(($(wc -c <"$work/new"))).jsa"
  # shellcheck disable=SC2012 # The names are digits.
  cd "$cache" && ls -t -- *.jsa | sed 1,4d | while read -r old; do rm -f "$old"; done
)

# look_up STEM: sets $class_data to the archive with this stem, if it is whole and up to date.
look_up() {
  for class_data in "$1".*.jsa; do
    # shellcheck disable=SC3013 # Every shell in use has -nt.
    if [ -r "$class_data" ] && [ "$class_data" = "$1.$(($(wc -c <"$class_data"))).jsa" ]; then
      # A jar from the future, as a zip from another time zone gives, is never older than anything.
      [ ! "$jar" -nt "$class_data" ] || [ ! -f "$parts/build.sh" ] || continue
      return 0
    fi
  done
  class_data=
  return 1
}

# Sets $class_data to the archive in $cache for this $java, $jar and $jvm_environment, or to
# nothing. Options that prevent an archive then do so only while they are set.
find_class_data() {
  class_data=
  case $cache in
    *:* | [!/]* | '') return 0 ;;
  esac
  # shellcheck disable=SC2012 # The listing is only a fingerprint: paths, sizes and dates.
  key=$({ LC_ALL=C TZ=UTC ls -lLn "$java" "$jar" && printf %s "$jvm_environment"; } 2>/dev/null |
    cksum 2>/dev/null) || return 0
  stem=$cache/${key%%[!0-9]*}
  look_up "$stem" || { rehearse "$stem" </dev/null >/dev/null 2>&1 && look_up "$stem"; } || :
  [ -s "$class_data" ] || class_data=
}
