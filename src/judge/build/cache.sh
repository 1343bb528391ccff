# Keeps between runs what an edit to the solution cannot change. It may affect only the speed, so
# each function here fails in silence, and its caller then builds as if there were no cache.
#
# An entry is one file, NAME.CHECKSUM.entry. It holds what was built, followed by its key, a text
# that says what it was built from. So one rename stores all three. The checksum shows that the
# entry is undamaged, and the key that it is the right one. NAME only says where to look.
#
# Sets:
#   cache_folder   where the entries are, once `open_cache` has succeeded
#   cache_entry    the path of the entry that was last found or stored
#   cache_draft    the file in which to build the entry that `begin_entry` began

# All entries together stay below 450 MB.
readonly CACHE_KIB=439000
readonly UNUSED_DAYS=30
# No entry is begun with less room than this on the disk, which the temporary folder may share.
readonly ROOM_FOR_AN_ENTRY_KIB=$((512 * 1024))
# An entry that could not be made is not tried again for this long.
readonly RETRY_MINUTES=60

cache_folder='' cache_entry='' cache_draft='' cache_used=()

# Fails if there is no place for a cache that is the user's alone.
open_cache() {
  local parent=$XDG_CACHE_HOME folder
  if [[ -n $cache_folder ]]; then
    return 0
  fi
  if [[ $parent != /* ]]; then # Its specification says to ignore a relative one.
    [[ $HOME == /* && -d $HOME ]] || return
    parent=$HOME/.cache
  fi
  folder=$parent/lanqiao-search
  if [[ ! -d $folder ]]; then
    works mkdir -p "$folder"
  fi
  # It holds programs that the script runs, so nobody else may put one there.
  [[ -d $folder && -O $folder ]] && works chmod go-rwx "$folder" || return
  cache_folder=$folder
}

# Prints the checksum of standard input.
checksum() {
  local sum_and_size
  sum_and_size=$(cksum) || return
  echo "${sum_and_size%%[!0-9]*}"
}

# Sets the named variable to the NAME of the entry that the words describe.
name_entry() {
  local variable=$1 kind=$2
  shift 2
  printf -v "$variable" %s "$kind-$(checksum <<<"$*")"
}

# Sets `cache_entry` to the undamaged entry of this name. Fails if there is none. Another run can
# delete that file at any moment, but can put nothing different under the same checksum.
find_entry() {
  local name=$1
  for cache_entry in "$cache_folder/$name".*.entry; do
    if [[ -f $cache_entry && -O $cache_entry ]] &&
      [[ $cache_entry == *."$(checksum 2>/dev/null <"$cache_entry")".entry ]]; then
      return 0
    fi
  done
  return 1
}

# Fails unless the entry that was found has the key that is in this file. Otherwise it counts as
# used. Time stamps decide only which entries go first when room is needed.
use_if_key_matches() {
  local key_file=$1 key_bytes
  count_bytes key_bytes "$key_file"
  tail -c "$key_bytes" "$cache_entry" 2>/dev/null | cmp -s - "$key_file" || return
  cache_used+=("$cache_entry")
  works touch -c "$cache_entry"
  return 0
}

# Writes what the entry holds, less the key that is in the first file, into the second.
copy_entry() {
  local key_file=$1 file=$2 bytes key_bytes
  count_bytes bytes "$cache_entry" 2>/dev/null
  count_bytes key_bytes "$key_file"
  ((bytes > key_bytes)) && head -c $((bytes - key_bytes)) "$cache_entry" >"$file" 2>/dev/null
}

# Removes entries that have long been unused, and sets `cache_draft`, in a hidden folder that only
# one run can make. `end_entry` leaves that folder behind after a failure, and so keeps later runs
# from spending seconds on the same failure.
begin_entry() {
  local name=$1 free_kib
  local lock=$cache_folder/.making-$name.entry # Only names with this ending are ever removed.
  # The free room is the number before the percentage. The names at both ends may have spaces.
  free_kib=$(df -Pk "$cache_folder" 2>/dev/null | sed -En 's/.* ([0-9]+) +[0-9]+% .*/\1/p')
  ((${free_kib:-0} >= ROOM_FOR_AN_ENTRY_KIB)) || return
  works find "$cache_folder/." ! -name . -prune -name '*.entry' \
    \( -mtime +"$UNUSED_DAYS" -o -name '.making-*' -mmin +"$RETRY_MINUTES" \) -exec rm -rf {} +
  works mkdir "$lock" || return
  cache_draft=$lock/$$
}

# Stores the draft as the entry, with the key in this file. Fails if there is no draft.
end_entry() {
  local name=$1 key_file=$2
  if [[ -s $cache_draft ]] && works append_key "$key_file" && make_room_for "$name" &&
    works rename_draft "$name"; then
    remove_draft
    cache_used+=("$cache_entry")
  else
    works rm -f "$cache_draft"
    cache_draft=''
    return 1
  fi
}

rename_draft() {
  local name=$1 sum
  sum=$(checksum <"$cache_draft") || return
  cache_entry=$cache_folder/$name.$sum.entry
  mv -f "$cache_draft" "$cache_entry"
}

append_key() {
  local key_file=$1
  cat "$key_file" >>"$cache_draft"
}

# Removes the draft's folder, with the draft if that is still there. The script's end calls it too,
# as after Ctrl-C.
remove_draft() {
  if [[ -n $cache_draft ]]; then
    works rm -rf "${cache_draft%/*}"
    cache_draft=''
  fi
}

# Removes any entry of this name, and then the least recently used until the draft fits. It fails
# rather than remove one that this run has used: the next run would only make that again.
make_room_for() {
  local name=$1 oldest
  works rm -f "$cache_folder/$name".*.entry
  while (($(kib_with_draft) > CACHE_KIB)); do
    # shellcheck disable=SC2010 # An entry's name is plain, and `find` cannot sort.
    oldest=$cache_folder/$(ls -t "$cache_folder" 2>/dev/null | grep '\.entry$' | tail -n 1)
    if [[ ! -f $oldest ]] || is_among "$oldest" "${cache_used[@]}"; then
      return 1
    fi
    works rm -f "$oldest" || return
  done
}

kib_with_draft() {
  du -k "$cache_folder"/*.entry "$cache_draft" 2>/dev/null |
    awk '{ kib += $1 } END { print kib + 0 }'
}
