" Colours the lines that are in sight. Every further match would slow each redraw.
"
" Above this, flipquine defines s:page_lines; s:highlights, the commands that make the colours;
" and s:pages, which lists each page's layers as [colour, top, bottom, left, right]. Those count
" from 0, and a layer ends just before its bottom and its right.

let s:reel = bufnr('%')
let s:painted = []

function! s:Paint()
  let [first, last] = [line('w0'), line('w$')]
  if s:painted == [first, last] || bufnr('%') != s:reel
    return
  endif
  let s:painted = [first, last]
  call clearmatches()
  for page in range((first - 1) / s:page_lines, (last - 1) / s:page_lines)
    let start = page * s:page_lines + 1
    let priority = 1
    for [colour, top, bottom, left, right] in s:pages[page]
      let lines = filter(range(start + top, start + bottom - 1), 'v:val >= first && v:val <= last')
      let places = map(lines, '[v:val, left + 1, right - left]')
      " An older vim's match takes at most eight places.
      for index in range(0, len(places) - 1, 8)
        call matchaddpos('Flipquine' . colour, places[index : index + 7], priority)
      endfor
      let priority += 1
    endfor
  endfor
endfunction

function! s:Highlight()
  for command in s:highlights
    execute command
  endfor
endfunction

call s:Highlight()
call s:Paint()
autocmd VimEnter,ColorScheme * call s:Highlight()
autocmd VimEnter,VimResized,CursorMoved * call s:Paint()
silent! autocmd WinScrolled * call s:Paint()
