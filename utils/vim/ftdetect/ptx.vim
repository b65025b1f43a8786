" Recognises PTX by its extension.
autocmd BufNewFile,BufRead *.ptx setfiletype ptx
