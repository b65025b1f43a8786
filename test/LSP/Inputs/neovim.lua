-- Drives ptx-lsp for neovim.test, and prints what the editor ends up with.

local function say(kind, text)
  io.stdout:write(kind, ": ", text, "\n")
end

local function wait(what, condition)
  assert(vim.wait(60000, condition, 10), "no " .. what)
end

local function set_line(number, text)
  vim.api.nvim_buf_set_lines(0, number - 1, number, true, {text})
end

local function show_line(number)
  say("line", vim.api.nvim_buf_get_lines(0, number - 1, number, true)[1])
end

-- Waits until this is the only diagnostic. Neovim's own columns are bytes.
local function show_diagnostic(code)
  local all
  wait(code, function()
    all = vim.diagnostic.get(0)
    return #all == 1 and (all[1].code or all[1].user_data.lsp.code) == code
  end)
  say("diagnostic", (all[1].lnum + 1) .. ":" .. all[1].col .. " " .. code)
end

local function main()
  vim.api.nvim_buf_set_lines(0, 0, -1, true, {
    ".version 8.0", ".target sm_80", ".shared .b32 tile[4];", ".entry k()", "{",
    ".reg .b32 count, unset;", "/* 😀 */ ld.sharde.u32 count, [tile];", "", "}"})
  local status
  local id = vim.lsp.start_client({cmd = {"ptx-lsp"}, on_exit = function(code) status = code end})
  vim.lsp.buf_attach_client(0, id)

  -- Asks with the cursor at the end of the first match of a pattern.
  local function ask(method, pattern, more)
    vim.fn.cursor(1, 1)
    assert(vim.fn.search(pattern, "ce") ~= 0)
    local params = vim.lsp.util.make_position_params(0, "utf-16")
    params.range = {start = params.position, ["end"] = params.position}
    local reply = vim.lsp.buf_request_sync(0, "textDocument/" .. method,
                                           vim.tbl_extend("force", params, more or {}), 60000)[id]
    return assert(reply.result, vim.inspect(reply))
  end

  show_diagnostic("unknown-modifier")
  local action = ask("codeAction", "sharde", {context = {diagnostics = {}}})[1]
  say("action", action.title)
  vim.lsp.util.apply_workspace_edit(action.edit, "utf-16")
  show_line(7)

  set_line(8, "st.shared.u32 [unset], count;")
  show_diagnostic("undefined-register")

  set_line(8, "ld.global.n;")
  for _, item in ipairs(ask("completion", "global.n;").items) do
    say("completion", item.label)
  end
  set_line(8, "st.shared.u32 [tile]  ,count;")
  say("hover", vim.split(ask("hover", "\\[tile").contents.value, "\n")[2])
  local start = ask("definition", "u32 count")[1].range.start
  say("definition", (start.line + 1) .. ":" .. start.character)

  vim.lsp.util.apply_workspace_edit(ask("rename", "u32 count", {newName = "total"}), "utf-16")
  show_line(7)
  local edits = ask("formatting", "entry", {options = {tabSize = 4, insertSpaces = true}})
  vim.lsp.util.apply_text_edits(edits, vim.api.nvim_get_current_buf(), "utf-16")
  show_line(vim.fn.search("st.shared"))

  vim.lsp.stop_client(id)
  wait("exit", function() return status end)
  say("exit", status)
end

local succeeded, problem = pcall(main)
if not succeeded then
  io.stderr:write(tostring(problem), "\n")
end
vim.cmd(succeeded and "qall!" or "cquit!")
