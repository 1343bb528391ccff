# Succeeds if a preprocessed text has a #pragma that goes on to affect the code after that text.
#
# Succeeds for:          Fails for:
#   #pragma pack(1)        #pragma GCC diagnostic push
#                          #pragma GCC diagnostic ignored "-Wformat"
#                          #pragma GCC diagnostic pop

# Each kind has a push and a pop of its own.
function count_pragma(kind) {
  if (/[ (]push/) depth[kind]++
  else if (/[ (]pop/) depth[kind]--
  else if (!depth[kind]) is_lasting = 1
}

/^[ \t]*#pragma pack/ { count_pragma("pack") }
/^[ \t]*#pragma GCC diagnostic/ { count_pragma("diagnostic") }
/^[ \t]*#pragma GCC (optimize|target|push_options|pop_options)/ { count_pragma("options") }

END { exit !(is_lasting || depth["pack"] || depth["diagnostic"] || depth["options"]) }
