# Succeeds if a preprocessed text has a #pragma that goes on to affect the code after that text.
#
# Succeeds for:          Fails for:
#   #pragma pack(1)        #pragma GCC diagnostic push
#                          #pragma GCC diagnostic ignored "-Wformat"
#                          #pragma GCC diagnostic pop

/^[ \t]*#pragma (pack|GCC (diagnostic|optimize|target|push_options|pop_options))/ {
  if (/[ (]push/) depth++
  else if (/[ (]pop/) depth--
  else if (depth == 0) is_lasting = 1
}

END { exit !(is_lasting || depth != 0) }
