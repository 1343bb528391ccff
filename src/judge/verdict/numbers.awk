# Whether two words are real numbers within an ABSOLUTE or a RELATIVE error of each other.
# It is loaded before difference.awk.
#
#   With both errors 1e-6, is_close("2", "2.0000005") is 1, and is_close("2", "02") is 0.

BEGIN {
  # 1e999 is infinite in one awk, and 0 in another.
  MOST_DIGITS = 308
  # Reading a decimal may move it by this part of itself. So 0.501 is still within 0.001 of 0.5.
  ROUNDING = 1e-15

  ABSOLUTE = ENVIRON["ABSOLUTE"] + 0
  RELATIVE = ENVIRON["RELATIVE"] + 0
}

# How many digits a decimal has before its point, once its exponent is applied.
function digits_of(word,    exponent) {
  exponent = match(word, /[eE]/) ? substr(word, RSTART + 1) : 0
  if (length(exponent) > MOST_DIGITS) return MOST_DIGITS + 1
  sub(/^[-+]?0*/, "", word)
  return match(word ".", /[.eE]/) - 1 + exponent
}

# Awks disagree on nan, inf, 0x10 and 1.0x, so only a decimal is given to them as a number.
function is_number(word) {
  return word ~ /^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$/ &&
    digits_of(word) <= MOST_DIGITS
}

# It runs for each word of a long output, so it knows the usual kind of pair without a call.
function is_close(right, given,    is_usual, size, allowed) {
  is_usual = right ~ /^-?[0-9]+\.[0-9]+$/ && given ~ /^-?[0-9]+\.[0-9]+$/ &&
    length(right) + length(given) <= MOST_DIGITS
  if (!is_usual) {
    # Two whole numbers must be the same, but cout prints a real zero as 0 or -0.
    if (right !~ /[.eE]/ && given !~ /[.eE]/) return right ~ /^-?0$/ && given ~ /^-?0$/
    if (!is_number(right) || !is_number(given)) return 0
  }
  right += 0
  size = right < 0 ? -right : right
  allowed = RELATIVE * size > ABSOLUTE ? RELATIVE * size : ABSOLUTE
  allowed += ROUNDING * (size + allowed)
  return given - right <= allowed && right - given <= allowed
}
