-- Runs one worker's batch of calls, and returns a result for each.
-- ARGV is the worker's id, then for each call: its name, how many arguments it has, and those.
--
--   dicehall:{CODE}:log    stream: the commits, under the ids SEQ-0
--   dicehall:{CODE}:room   hash: snapshot, notes, presence, pictures, subscriptions and listing (the field 'advert');
--                          expires with the log
--   dicehall:{CODE}:cache  hash: what was worked out from the log; expires with the log
--   dicehall:workers       sorted set: worker -> when its lease ends
--   dicehall:open          sorted set: code -> when its listing ends
--   dicehall:secrets       hash: the server's own keys; never expires
--
-- Any call may be sent twice, after a lost reply. Redis never rolls back, but when it is full it
-- refuses only a script's first write. So a call that adds anything begins with a write that adds.

local call = redis.call
local WORKERS, OPEN, SECRETS = 'dicehall:workers', 'dicehall:open', 'dicehall:secrets'
-- A worker still gets hints this long after its lease ends, as every lease does in an outage.
local GRACE_MS = 60000

local me = ARGV[1]
local time = call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function keys(code)
  local prefix = 'dicehall:{' .. code .. '}:'
  return prefix .. 'log', prefix .. 'room', prefix .. 'cache'
end

local function expire(code, ttl)
  local all = { keys(code) }
  -- Renewing takes a write for each key, so skip it if it would move the end by a trifle: 6 s in a week.
  if math.abs(call('PTTL', all[1]) - ttl) < ttl / 100000 then return end
  local at = string.format('%d', now + ttl)
  for _, key in ipairs(all) do call('PEXPIREAT', key, at) end
end

-- Drop what has ended from a sorted set, and let the set end with its last member.
local function tidy(key, grace)
  call('ZREMRANGEBYSCORE', key, '-inf', now - grace)
  local last = call('ZRANGE', key, -1, -1, 'WITHSCORES')[2]
  if last then call('PEXPIREAT', key, last + grace) end
end

local function leased()
  return call('ZRANGEBYSCORE', WORKERS, now + 1, '+inf')
end

-- Each worker has its own channel for a room, so that none is sent its own hints.
local function channel(worker, code)
  return 'dicehall:' .. worker .. ':' .. code
end

local workers
local function hint(code, ...)
  workers = workers or call('ZRANGE', WORKERS, '0', '-1')
  local message
  for _, worker in ipairs(workers) do
    if worker ~= me then
      message = message or table.concat({ ... }, ' ')
      call('PUBLISH', channel(worker, code), message)
    end
  end
end

local function id_at(log, seq)
  local entry = call('XRANGE', log, seq, seq)[1]
  return entry and entry[2][2]
end

local store = {}

function store.create(code, id, payload, ttl)
  local log, room = keys(code)
  local instance = call('HGET', room, 'instance')
  if instance then return instance == id and 1 or 0 end
  call('XADD', log, '1-0', 'id', id, 'payload', payload)
  call('HSET', room, 'instance', id)
  expire(code, ttl)
  return 1
end

function store.load(code)
  local log, room = keys(code)
  local found = call('HMGET', room, 'instance', 'snapshot:seq', 'snapshot:id', 'snapshot')
  if not found[1] then return false end
  found[5] = call('XRANGE', log, (found[2] or 0) + 1, '+')
  return found
end

function store.read(code, limit, seq, id)
  local log = keys(code)
  if call('EXISTS', log) == 0 or seq and id_at(log, seq) ~= id then return false end
  return call('XRANGE', log, (seq or 0) + 1, '+', 'COUNT', limit) or {}
end

function store.append(code, parent_seq, parent_id, seq, id, payload, ttl, snapshot)
  local log, room = keys(code)
  local head = call('XREVRANGE', log, '+', '-', 'COUNT', '1')[1]
  if not head or head[2][2] ~= parent_id or head[1] ~= parent_seq .. '-0' then
    return id_at(log, seq) == id and 1 or 0
  end
  call('XADD', log, seq, 'id', id, 'payload', payload)
  if snapshot then call('HSET', room, 'snapshot:seq', seq, 'snapshot:id', id, 'snapshot', snapshot) end
  expire(code, ttl)
  hint(code, 'commit', parent_seq, parent_id, id, payload)
  return 1
end

function store.delete(code)
  call('DEL', keys(code))
  call('ZREM', OPEN, code)
  hint(code, 'deleted')
end

function store.forward(code, worker, payload)
  call('PUBLISH', channel(worker, code), 'forward ' .. payload)
end

function store.note(code, topic, payload, keep, serial)
  local _, room = keys(code)
  local found = call('HMGET', room, 'instance', 'serial:' .. me, 'count:' .. topic)
  if not found[1] or tonumber(found[2] or 0) >= tonumber(serial) then return end
  local count = (found[3] or 0) + 1
  local function field(n) return string.format('note:%s:%012d', topic, n) end
  call('HSET', room, field(count), payload, 'count:' .. topic, count, 'serial:' .. me, serial)
  local old = count - keep
  while call('HDEL', room, field(old)) == 1 do old = old - 1 end
  hint(code, 'note', payload)
end

function store.notes(code)
  local _, room = keys(code)
  local notes = {}
  for _, field in ipairs(call('HKEYS', room)) do
    if field:find('^note:') then notes[#notes + 1] = { field, call('HGET', room, field) } end
  end
  return notes
end

function store.cache(code, seq, id, ...)
  local log, _, cache = keys(code)
  if id_at(log, seq) ~= id then return end
  call('HSET', cache, ...)
  call('PEXPIREAT', cache, string.format('%d', now + call('PTTL', log)))
end

function store.cached(code, ...)
  local _, _, cache = keys(code)
  return call('HMGET', cache, ...)
end

function store.renew(lease)
  local new = call('ZADD', WORKERS, now + lease, me)
  tidy(WORKERS, GRACE_MS)
  return { new, leased() }
end

function store.resign()
  call('ZREM', WORKERS, me)
end

function store.attend(code, devices)
  local _, room = keys(code)
  local others = {}
  if call('EXISTS', room) == 0 then return others end
  if not devices then
    call('HDEL', room, 'present:' .. me)
  elseif call('HGET', room, 'present:' .. me) ~= devices then
    call('HSET', room, 'present:' .. me, devices)
  end
  for _, worker in ipairs(leased()) do
    others[#others + 1] = worker ~= me and call('HGET', room, 'present:' .. worker) or nil
  end
  return others
end

function store.list_room(code, payload, ttl)
  local _, room = keys(code)
  if call('EXISTS', room) == 0 then return end
  call('HSET', room, 'advert', payload)
  call('ZADD', OPEN, now + ttl, code)
  tidy(OPEN, 0)
end

function store.unlist(code)
  local _, room = keys(code)
  call('HDEL', room, 'advert')
  call('ZREM', OPEN, code)
end

function store.listed(limit)
  local listings, skip = {}, 0
  while #listings < tonumber(limit) do
    local codes = call('ZREVRANGEBYSCORE', OPEN, '+inf', now + 1, 'LIMIT', skip, limit - #listings)
    if #codes == 0 then break end
    skip = skip + #codes
    for _, code in ipairs(codes) do
      local _, room = keys(code)
      listings[#listings + 1] = call('HGET', room, 'advert') or nil -- none if the room ended first
    end
  end
  return listings
end

function store.subscribe(code, device, payload, most)
  local _, room = keys(code)
  local found = call('HMGET', room, 'instance', 'push:' .. device, 'subscribers')
  local count = (found[3] or 0) + (found[2] and 0 or 1)
  if not found[1] or count > tonumber(most) then return 0 end
  call('HSET', room, 'push:' .. device, payload, 'subscribers', count)
  return 1
end

function store.unsubscribe(code, device)
  local _, room = keys(code)
  if call('HDEL', room, 'push:' .. device) == 1 then call('HINCRBY', room, 'subscribers', -1) end
  return call('EXISTS', room)
end

function store.subscriptions(code, ...)
  local _, room = keys(code)
  local found = {}
  for n, device in ipairs({ ... }) do found[n] = call('HGET', room, 'push:' .. device) end
  return found
end

function store.put_picture(code, key, payload)
  local _, room = keys(code)
  if not payload then
    call('HDEL', room, 'picture:' .. key)
  elseif call('EXISTS', room) == 1 then
    call('HSET', room, 'picture:' .. key, payload)
  end
end

function store.picture(code, key)
  local _, room = keys(code)
  return call('HGET', room, 'picture:' .. key)
end

function store.secret(name, proposed)
  call('HSETNX', SECRETS, name, proposed)
  return call('HGET', SECRETS, name)
end

local results, at = {}, 2
while ARGV[at] do
  local last = at + 1 + ARGV[at + 1]
  local ok, result = pcall(store[ARGV[at]], unpack(ARGV, at + 2, last))
  if not ok then result = { err = type(result) == 'table' and result.err or result } end
  results[#results + 1] = result or false
  at = last + 1
end
return results
