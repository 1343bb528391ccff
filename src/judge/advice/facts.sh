# What has been seen of the current problem's solution. A fact has a name, and perhaps a detail
# for its hint to show. hints.txt lists them all.

facts='' # A line for each: its name, a space and its detail.

learn() {
  local name=$1 detail=$2
  facts+=$'\n'"$name $detail"
}

# Learns the fact only if there is a detail.
learn_if_found() {
  local name=$1 detail=$2
  if [[ -n $detail ]]; then
    learn "$name" "$detail"
  fi
}

knows() {
  local name=$1
  [[ $facts == *$'\n'"$name "* ]]
}

# Prints the detail that the fact had when it was first learnt.
detail_of() {
  local name=$1
  local rest=${facts#*$'\n'"$name "}
  printf '%s\n' "${rest%%$'\n'*}"
}

forget_facts() {
  facts=''
}
