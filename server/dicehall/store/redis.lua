-- Runs one worker's batch of calls, and returns a result for each.
-- ARGV is the worker's id and how many replicas it waits for, then for each call: its name, how many
-- arguments it has, and those. In a cluster, KEYS are those of one room, or one of the others below, so
-- no function may touch both kinds. redis_cluster.py knows which function has which.
--
--   dicehall:{CODE}:log    stream: the commits, under the ids SEQ-0
--   dicehall:{CODE}:room   hash: snapshot, notes, presence, pictures, subscriptions and listing (the field
--                          'advert'); expires with the log
--   dicehall:{CODE}:cache  hash: what was worked out from the log; expires with the log
--   dicehall:{N}:probe     in a cluster, one on each primary: written to prove that it takes writes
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

local me, awaits_replicas, clustered = ARGV[1], ARGV[2] ~= '0', KEYS[1]

-- Most moves need not ask.
local function now()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function keys(code)
  local prefix = 'dicehall:{' .. code
  return prefix .. '}:log', prefix .. '}:room', prefix .. '}:cache'
end

local function expire(ttl, log, room, cache)
  -- Renewing takes a write for each key, so skip it if it would move the end by a trifle: 6 s in a week.
  if math.abs(call('PTTL', log) - ttl) < ttl / 100000 then return end
  local at = string.format('%d', now() + ttl)
  for _, key in ipairs({ log, room, cache }) do call('PEXPIREAT', key, at) end
end

-- Each worker has its own channel for a room, so that none is sent its own hints.
-- A cluster adds a common one, without a worker; see redis_cluster_hints.py.
local function channel(worker, code)
  if clustered then return 'dicehall:{' .. code .. '}:hints' .. (worker and ':' .. worker or '') end
  return 'dicehall:' .. worker .. ':' .. code
end

local workers
local function hint(code, ...)
  if clustered then
    local common = channel(nil, code)
    local listeners = call('PUBSUB', 'SHARDNUMSUB', common, channel(me, code))
    if listeners[2] > listeners[4] then call('SPUBLISH', common, table.concat({ me, ... }, ' ')) end
    return
  end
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
local shown -- a log whose commits a caller may show to players

function store.append(code, facts, payload, snapshot)
  local parent_seq, parent_id, seq, id, ttl = facts:match('(%S+) (%S*) (%S+) (%S+) (%S+)')
  local log, room, cache = keys(code)
  local head = call('XREVRANGE', log, '+', '-', 'COUNT', '1')[1]
  if not head or head[2][2] ~= parent_id or head[1] ~= parent_seq .. '-0' then
    if id_at(log, seq) ~= id then return 0 end
    shown = log
    return 1
  end
  call('XADD', log, seq, 'id', id, 'payload', payload)
  if snapshot then call('HSET', room, 'snapshot:seq', seq, 'snapshot:id', id, 'snapshot', snapshot) end
  expire(ttl, log, room, cache)
  if not awaits_replicas then hint(code, 'commit', parent_seq, parent_id, id, payload) end
  return 1
end

function store.hint_commit(code, ...)
  hint(code, 'commit', ...)
end

function store.forward(code, worker, payload)
  if clustered then
    call('SPUBLISH', channel(worker, code), me .. ' forward ' .. payload)
  else
    call('PUBLISH', channel(worker, code), 'forward ' .. payload)
  end
end

local function run()
  local results, at = {}, 3
  while ARGV[at] do
    local last = at + 1 + ARGV[at + 1]
    local ok, result = pcall(store[ARGV[at]], unpack(ARGV, at + 2, last))
    if not ok then result = { err = type(result) == 'table' and result.err or result } end
    results[#results + 1] = result or false
    at = last + 1
  end
  -- What was read may be another worker's commit that no replica has yet. From Redis 7.2 on, WAIT covers
  -- only what came before this connection's last write, so make one that changes nothing.
  if awaits_replicas and shown then
    local ends = redis.pcall('PEXPIRETIME', shown)
    if type(ends) == 'number' and ends > 0 then redis.pcall('PEXPIREAT', shown, string.format('%d', ends)) end
  end
  return results
end

-- Redis defines every function anew for each run, and in a cluster most runs are one of the calls above.
if store[ARGV[3]] and #ARGV == 4 + ARGV[4] then return run() end

-- A full Redis lets a script erase, and after that lets it write anything. Other rooms' calls must not
-- slip through behind it, so first ask whether Redis is full, with a write that never does anything.
local function erase(...)
  local refusal = not clustered and call == redis.call and redis.pcall('LPUSHX', 'dicehall:none', '')
  if type(refusal) == 'table' then
    call = function(command, ...)
      if (' XADD HSET HSETNX ZADD '):find(' ' .. command .. ' ') then error(refusal) end
      return redis.call(command, ...)
    end
  end
  return call(...)
end

-- Drop what has ended from a sorted set, and let the set end with its last member.
local function tidy(key, grace)
  call('ZREMRANGEBYSCORE', key, '-inf', now() - grace)
  local last = call('ZRANGE', key, -1, -1, 'WITHSCORES')[2]
  if last then call('PEXPIREAT', key, last + grace) end
end

function store.create(code, id, payload, ttl)
  local log, room, cache = keys(code)
  local instance = call('HGET', room, 'instance')
  if instance then
    shown = log
    return instance == id and 1 or 0
  end
  call('XADD', log, '1-0', 'id', id, 'payload', payload)
  call('HSET', room, 'instance', id)
  expire(ttl, log, room, cache)
  return 1
end

function store.load(code)
  local log, room = keys(code)
  local found = call('HMGET', room, 'instance', 'snapshot:seq', 'snapshot:id', 'snapshot')
  if not found[1] then return false end
  shown = log
  found[5] = call('XRANGE', log, (found[2] or 0) + 1, '+')
  return found
end

function store.read(code, limit, bytes, seq, id)
  local log = keys(code)
  if call('EXISTS', log) == 0 or seq and id_at(log, seq) ~= id then return false end
  shown = log
  local page, left = {}, tonumber(bytes)
  for at = (seq or 0) + 1, (seq or 0) + limit do
    local entry = left > 0 and call('XRANGE', log, at, at)[1]
    if not entry then break end
    page[#page + 1], left = entry, left - #entry[2][4]
  end
  return page
end

function store.delete(code)
  erase('UNLINK', keys(code))
  hint(code, 'deleted')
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
  call('PEXPIREAT', cache, string.format('%d', now() + call('PTTL', log)))
end

function store.cached(code, ...)
  local _, _, cache = keys(code)
  return call('HMGET', cache, ...)
end

-- A user with no channels would otherwise learn it only from a move, after its writes.
function store.check(tag)
  local may, own, s = redis.acl_check_cmd, channel(me, tag), clustered and 'S' or ''
  if not (may(s .. 'PUBLISH', own, '') and may(s .. 'SUBSCRIBE', own)
      and (not clustered or may('PUBSUB', 'SHARDNUMSUB', own))) then
    return { err = 'NOPERM the user may not use the channels; give it &dicehall:* and +@pubsub' }
  end
end

function store.probe(tag)
  if clustered then call('SET', KEYS[1], '', 'PX', GRACE_MS) end -- one Redis has the lease for that
  return store.check(tag)
end

function store.memory()
  local info = redis.pcall('INFO', 'memory')
  if type(info) ~= 'string' then return { 0, 0 } end -- the user may not ask
  local function bytes(name) return tonumber(info:match('\n' .. name .. ':(%d+)')) or 0 end
  return { bytes('used_memory') - bytes('mem_not_counted_for_evict'), bytes('maxmemory') }
end

function store.time()
  return { now() }
end

function store.leased()
  return call('ZRANGEBYSCORE', WORKERS, now() + 1, '+inf')
end

function store.renew(lease)
  local new = call('ZADD', WORKERS, now() + lease, me)
  tidy(WORKERS, GRACE_MS)
  return { new, store.leased() }
end

function store.resign()
  erase('ZREM', WORKERS, me)
end

function store.attend(code, devices, ...)
  local _, room = keys(code)
  local others = {}
  if call('EXISTS', room) == 0 then return others end
  if devices == '' then
    erase('HDEL', room, 'present:' .. me)
  elseif call('HGET', room, 'present:' .. me) ~= devices then
    call('HSET', room, 'present:' .. me, devices)
  end
  for _, worker in ipairs({ ... }) do
    others[#others + 1] = call('HGET', room, 'present:' .. worker) or nil
  end
  return others
end

function store.advertise(code, payload)
  local _, room = keys(code)
  if call('EXISTS', room) == 0 then return 0 end
  call('HSET', room, 'advert', payload)
  return 1
end

function store.withdraw_advert(code)
  local _, room = keys(code)
  erase('HDEL', room, 'advert')
end

function store.advert(code)
  local _, room = keys(code)
  return call('HGET', room, 'advert')
end

function store.list(code, ttl)
  call('ZADD', OPEN, now() + ttl, code)
  tidy(OPEN, 0)
end

function store.unlist(code)
  erase('ZREM', OPEN, code)
end

function store.listed(skip, limit)
  return call('ZREVRANGEBYSCORE', OPEN, '+inf', now() + 1, 'LIMIT', skip, limit)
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
  if erase('HDEL', room, 'push:' .. device) == 1 then call('HINCRBY', room, 'subscribers', -1) end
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
    erase('HDEL', room, 'picture:' .. key)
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

return run()
