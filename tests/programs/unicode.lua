-- Text by its characters.
local TEXT = "añ日😀z"

return function(say)
  say(#TEXT, utf8.len(TEXT), utf8.len(TEXT, 4), utf8.len(TEXT, -5, -2), utf8.len(TEXT, 3))
  say(utf8.len("a\xff"), utf8.len(""), utf8.char(), utf8.char(72, 228, 0x65e5, 0x1f600))
  say(utf8.codepoint(TEXT, 1, -1))
  say(utf8.offset(TEXT, 3), utf8.offset(TEXT, -2), utf8.offset(TEXT, 0, 5), utf8.offset(TEXT, 9))
  for place, code in utf8.codes(TEXT) do say(place, code) end
  for place, code in utf8.codes(utf8.char(0x7fffffff, 0x200000, 65), true) do say(place, code) end
  for character in TEXT:gmatch(utf8.charpattern) do say(character) end
  say(TEXT:sub(utf8.offset(TEXT, 2), utf8.offset(TEXT, 4) - 1))
  say(pcall(function() for _ in utf8.codes("a\xe6b") do say("one") end end))
  say(pcall(function() return utf8.codepoint(TEXT, 3) end))
  say(pcall(function() return utf8.codepoint(TEXT, 1, 99) end))
end
