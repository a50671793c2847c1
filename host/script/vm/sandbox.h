#pragma once

namespace AngelScript {
class asIScriptGeneric;
}

namespace pinion {
class World;
}

namespace pinion::script {

/// The base of what runs a program in a world. Bound functions reach it through the Sandbox.
class ProgramHost {
protected:
    ProgramHost() = default;
    ~ProgramHost() = default;
};

struct Native;

/// Stands between interpreted code and the bound functions, and decides what each call does.
class Interceptor {
public:
    virtual ~Interceptor() = default;
    virtual void Intercept(const Native& native, AngelScript::asIScriptGeneric& call) = 0;
};

/// What a program's code can reach. While an initialiser or a constructor runs, the world is out of reach.
class Sandbox {
public:
    /// Keeps the world out of reach for as long as it lives.
    class Seal {
    public:
        explicit Seal(Sandbox& sandbox) : sandbox_(sandbox) { sandbox_.AddSeals(1); }
        ~Seal() { sandbox_.AddSeals(-1); }
        Seal(const Seal&) = delete;
        Seal& operator=(const Seal&) = delete;

    private:
        Sandbox& sandbox_;
    };

    void Attach(ProgramHost& host, World& world) {
        host_ = &host;
        world_ = &world;
        AddSeals(0);
    }
    void Detach() {
        host_ = nullptr;
        world_ = nullptr;
        open_ = nullptr;
    }
    /// Sealed or not. Null when the program serves no world.
    World* AttachedWorld() const { return world_; }
    bool Sealed() const { return open_ == nullptr; }
    /// For native code: where the world is kept, or null while it is sealed.
    World* const* PlaceOfOpenWorld() const { return &open_; }
    /// These two throw while it is sealed.
    ProgramHost& Host() const {
        if (Sealed()) FailSealed();
        return *host_;
    }
    World& GetWorld() const {
        if (Sealed()) FailSealed();
        return *open_;
    }

    /// Initialisers are being run only to see what they give, so they print nothing.
    bool dryRun = false;
    Interceptor* interceptor = nullptr;

private:
    [[noreturn]] static void FailSealed();
    void AddSeals(int count) {
        seals_ += count;
        open_ = seals_ > 0 ? nullptr : world_;
    }

    ProgramHost* host_ = nullptr;
    World* open_ = nullptr;
    World* world_ = nullptr;
    int seals_ = 0;
};

} // namespace pinion::script
