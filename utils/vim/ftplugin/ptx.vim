" Tells Vim what a name and a comment are in PTX.

if exists('b:did_ftplugin')
  finish
endif
let b:did_ftplugin = 1

setlocal iskeyword+=%,$ comments=s1:/*,mb:*,ex:*/,:// commentstring=//\ %s

let b:undo_ftplugin = 'setlocal iskeyword< comments< commentstring<'
