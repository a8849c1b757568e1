" Colours the pages that are in sight.
"
" Above this, flipquine defines s:page_lines; s:highlights, the commands that make the colours;
" and s:pages, which lists each page's layers as [colour, top, bottom, left, right]. Those count
" from 0, and a layer ends just before its bottom and its right.

let s:painted = []

function! s:Paint()
  " Whatever is in sight lies within a screen of the cursor, however the window has scrolled.
  let first = max([0, line('.') - &lines]) / s:page_lines
  let last = min([len(s:pages) - 1, (line('.') + &lines) / s:page_lines])
  if s:painted == [first, last]
    return
  endif
  let s:painted = [first, last]
  call clearmatches()
  for page in range(first, last)
    let start = page * s:page_lines + 1
    let priority = 1
    for [colour, top, bottom, left, right] in s:pages[page]
      let places = map(range(start + top, start + bottom - 1), '[v:val, left + 1, right - left]')
      " Before vim 9.1, one match takes at most eight places.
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
autocmd CursorMoved,VimResized <buffer> call s:Paint()
