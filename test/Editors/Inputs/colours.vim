" Writes colours.json for sample.ptx, with the files under $PTX_VIM. Any error fails the run.
try
  let &runtimepath = $PTX_VIM . ',' . $VIMRUNTIME
  filetype plugin on
  syntax on
  edit sample.ptx
  if &filetype !=# 'ptx' || &commentstring !=# '// %s'
    throw 'the file type is not set up'
  endif
  let s:lines = []
  for s:line in range(1, line('$'))
    let s:groups = []
    for s:column in range(1, len(getline(s:line)))
      let s:id = synID(s:line, s:column, 1)
      " A group that is linked to none of Vim's would have no colour.
      call add(s:groups, synIDtrans(s:id) == s:id ? '' : synIDattr(s:id, 'name')[3:])
    endfor
    call add(s:lines, s:groups)
  endfor
  call writefile([json_encode(s:lines)], 'colours.json')
catch
  call writefile([v:exception], '/dev/stderr', 'a')
  cquit
endtry
quit
